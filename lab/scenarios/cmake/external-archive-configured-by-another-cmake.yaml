about: The project points the variable CMAKE_COMMAND at an older CMake, which configures the external project.
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p NONE)
    include(ExternalProject)
    set(CMAKE_COMMAND ${CMAKE_SOURCE_DIR}/cmake3)
    ExternalProject_Add(dep URL ${CMAKE_SOURCE_DIR}/dep.tar.gz INSTALL_COMMAND "" )
  dep-1.0/CMakeLists.txt: |
    cmake_minimum_required(VERSION 2.8)
    project(dep NONE)
  cmake3: |
    #!/bin/sh
    exec /usr/bin/cmake "$@"
cases:
  variable:
    setup: |
      tar czf dep.tar.gz dep-1.0 && rm -r dep-1.0
      chmod +x cmake3
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cmake-4/bin:$PATH
