about: >
  An external project includes a file from the build folder of the project around it, by a path that starts at its own.
  That file is not there before the outer configure has run.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(outer NONE)
    include(ExternalProject)
    file(WRITE ${CMAKE_BINARY_DIR}/settings.cmake "set(LEVEL 2)\n")
    ExternalProject_Add(inner SOURCE_DIR ${CMAKE_SOURCE_DIR}/inner BINARY_DIR ${CMAKE_BINARY_DIR}/inner INSTALL_COMMAND "")
  inner/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(inner NONE)
    include(${CMAKE_BINARY_DIR}/../settings.cmake)
cases:
  written-by-the-outer-configure:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  looked-for-in-its-own-sources:
    setup: sed -i 's|{CMAKE_BINARY_DIR}/\.\.|{CMAKE_SOURCE_DIR}|' inner/CMakeLists.txt
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: could not find requested file
    names: settings.cmake
