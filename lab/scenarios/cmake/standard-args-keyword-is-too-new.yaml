about: A project's find module gives find_package_handle_standard_args() a keyword that this CMake does not have.
needs:
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(demo NONE)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR}/cmake)
    find_package(Shell ${HOW})
  cmake/FindShell.cmake: |
    find_program(Shell_PROGRAM sh)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Shell REQUIRED_VARS Shell_PROGRAM HANDLE_VERSION_RANGE)
cases:
  old-cmake:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build -DHOW=REQUIRED
    then: cmake --build build
    expect: block
    symptom: HANDLE_VERSION_RANGE
    names: HANDLE_VERSION_RANGE
  newer-cmake:
    command: cmake -S . -B build -DHOW=REQUIRED
    then: cmake --build build
    expect: pass
  optional-package:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build -DHOW=QUIET
    then: cmake --build build
    expect: pass
