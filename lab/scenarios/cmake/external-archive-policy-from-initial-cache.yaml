about: An initial cache file gives the external project its policy minimum.
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p NONE)
    include(ExternalProject)
    ExternalProject_Add(dep URL ${CMAKE_SOURCE_DIR}/dep.tar.gz INSTALL_COMMAND "" CMAKE_ARGS -C${CMAKE_SOURCE_DIR}/deps.cmake)
  dep-1.0/CMakeLists.txt: |
    cmake_minimum_required(VERSION 2.8)
    project(dep NONE)
  deps.cmake: |
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5 CACHE STRING "")
cases:
  dash-c:
    setup: |
      tar czf dep.tar.gz dep-1.0 && rm -r dep-1.0
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cmake-4/bin:$PATH
