about: OpenMP is optional in CMake and is not found for this clang, yet a project header includes omp.h regardless. After
  https://github.com/KratosMultiphysics/Kratos/issues/8146
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES CXX)
    find_package(OpenMP)
    add_library(core SHARED mesh.cpp)
    if(OpenMP_CXX_FOUND)
      target_link_libraries(core OpenMP::OpenMP_CXX)
    endif()
  parallel.h: |
    #include <omp.h>
    inline int chunks() { return 4; }
  mesh.cpp: |
    #include "parallel.h"
    int partitions() { return chunks(); }
cases:
  clang-without-the-runtime:
    env:
      CXX: clang++-16
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: omp.h. file not found
    names: omp
  header-guarded:
    files:
      parallel.h: |
        #ifdef _OPENMP
        #include <omp.h>
        #endif
        inline int chunks() { return 4; }
    env:
      CXX: clang++-16
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  gcc:
    env:
      CXX: g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
