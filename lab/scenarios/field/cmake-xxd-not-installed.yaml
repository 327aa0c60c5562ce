about: A custom command runs xxd by its bare name to embed a logo. Nothing checks for it, and this machine has none. https://github.com/GLVis/glvis/pull/222
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(meshview CXX)
    option(MESHVIEW_LOGO "Embed the window icon" ON)
    add_executable(meshview main.cpp)
    if(MESHVIEW_LOGO AND NOT WIN32)
      add_subdirectory(share)
      target_link_libraries(meshview PRIVATE meshview_logo)
    endif()
  share/CMakeLists.txt: |
    add_custom_command(OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/icon.cpp
      COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/icon.rgba icon.rgba
      COMMAND xxd -i icon.rgba icon.cpp
      DEPENDS icon.rgba
      COMMENT "Embedding the icon")
    add_library(meshview_logo OBJECT ${CMAKE_CURRENT_BINARY_DIR}/icon.cpp)
  share/icon.rgba: |
    pixels
  main.cpp: |
    int main() {}
setup: |
  # A machine with every program but xxd.
  mkdir ~/bin && ln -s /usr/bin/* ~/bin && rm ~/bin/xxd
cases:
  no-xxd:
    env:
      PATH: $HOME/bin
    command: cmake -S . -B build
    then: cmake --build build && build/meshview
    expect: block
    symptom: 'xxd: (not found|No such)'
    names: xxd
  fixed:
    setup: ln -s /usr/bin/xxd ~/bin/xxd
    env:
      PATH: $HOME/bin
    command: cmake -S . -B build
    then: cmake --build build && build/meshview
    expect: pass
  icon-off:
    env:
      PATH: $HOME/bin
    command: cmake -S . -B build -DMESHVIEW_LOGO=OFF
    then: cmake --build build && build/meshview
    expect: pass
