about: The bundled engine links its window libraries by name without searching. One has no development package here. After
  https://github.com/bridgecommand/bc/issues/48
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(helm C)
    option(HELM_THEMED_CURSOR "Use the desktop's cursor theme" ON)
    option(HELM_SIMULATOR "Build the simulator" ON)
    add_subdirectory(libs/render)
    if(HELM_SIMULATOR)
      add_executable(helm src/main.c)
      target_link_libraries(helm PRIVATE render)
    endif()
  libs/render/CMakeLists.txt: |
    add_library(render STATIC device.c)
    if(WIN32)
      set(window_libs gdi32)
    elseif(NOT APPLE)
      set(window_libs X11 Xext)
      if(HELM_THEMED_CURSOR)
        list(APPEND window_libs Xcursor)
      endif()
    endif()
    target_link_libraries(render PRIVATE ${window_libs} m)
  libs/render/device.c: |
    int open_device(void) { return 0; }
  src/main.c: |
    int open_device(void);
    int main(void) { return open_device(); }
cases:
  no-link-name:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: cannot find -lXcursor
    names: Xcursor
  plain-cursor:
    command: cmake -S . -B build -DHELM_THEMED_CURSOR=OFF
    then: cmake --build build
    expect: pass
  archive-only:
    command: cmake -S . -B build -DHELM_SIMULATOR=OFF
    then: cmake --build build
    expect: pass
