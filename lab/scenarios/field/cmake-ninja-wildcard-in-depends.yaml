about: A custom command depends on po/*.po. Make expands the wildcard, but Ninja looks for a file of that very name. https://github.com/TigerVNC/tigervnc/issues/1619
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(viewer LANGUAGES CXX)
    option(ENABLE_NLS "Translations" ON)
    add_subdirectory(viewer)
  po/de.po: |
    # de
  po/sv.po: |
    # sv
  viewer/main.cpp: |
    int main() { return 0; }
  viewer/viewer.desktop.in: |
    [Desktop Entry]
  viewer/CMakeLists.txt: |
    add_executable(viewer main.cpp)
    if(ENABLE_NLS)
      set(po_FILES ${CMAKE_SOURCE_DIR}/po/*.po)
      add_custom_command(OUTPUT viewer.desktop
        COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/viewer.desktop.in viewer.desktop
        DEPENDS viewer.desktop.in ${po_FILES})
      add_custom_target(desktop ALL DEPENDS viewer.desktop)
    endif()
cases:
  ninja:
    command: cmake -S . -B build -G Ninja
    then: cmake --build build -j1
    expect: block
    symptom: \*\.po.*missing and no known rule
    names: \*\.po|wildcard|glob
  fixed:
    files:
      viewer/CMakeLists.txt: |
        add_executable(viewer main.cpp)
        if(ENABLE_NLS)
          file(GLOB po_FILES ${CMAKE_SOURCE_DIR}/po/*.po)
          add_custom_command(OUTPUT viewer.desktop
            COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/viewer.desktop.in viewer.desktop
            DEPENDS viewer.desktop.in ${po_FILES})
          add_custom_target(desktop ALL DEPENDS viewer.desktop)
        endif()
    command: cmake -S . -B build -G Ninja
    then: cmake --build build -j1
    expect: pass
  makefiles:
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: pass
