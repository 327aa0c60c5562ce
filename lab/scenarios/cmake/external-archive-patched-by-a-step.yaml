about: A step of the project's own replaces the archive's old CMakeLists.txt before it is configured.
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p NONE)
    include(ExternalProject)
    ExternalProject_Add(dep URL ${CMAKE_SOURCE_DIR}/dep.tar.gz INSTALL_COMMAND "" )
    ExternalProject_Add_Step(dep modernise COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_SOURCE_DIR}/patches/CMakeLists.txt <SOURCE_DIR>/CMakeLists.txt DEPENDEES download DEPENDERS configure)
  dep-1.0/CMakeLists.txt: |
    cmake_minimum_required(VERSION 2.8)
    project(dep NONE)
  patches/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(dep NONE)
cases:
  step:
    setup: |
      tar czf dep.tar.gz dep-1.0 && rm -r dep-1.0
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cmake-4/bin:$PATH
