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
  reached-through-cmake-path:
    files:
      inner/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(inner NONE)
        cmake_path(GET CMAKE_BINARY_DIR PARENT_PATH outer)
        include(${outer}/settings.cmake)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  header-written-beside-its-sources:
    files:
      inner/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(inner C)
        add_executable(tool main.c)
        target_include_directories(tool PRIVATE ../common)
      inner/main.c: |
        #include "level.h"
        int main(void) { return LEVEL; }
    setup: |
      echo 'file(WRITE ${CMAKE_SOURCE_DIR}/common/level.h "#define LEVEL 0")' >> CMakeLists.txt
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  another-fault-beside-the-path:
    setup: echo 'find_package(Absent REQUIRED)' >> inner/CMakeLists.txt; sed -i '/^include/{h;d};$G' inner/CMakeLists.txt
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: provided by "Absent"
    names: Absent
