about: Globbed .cpp files are compiled as CUDA and reach CUB through a portability header, under C++14.
needs:
- cuda-13.0
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(demo CXX CUDA)
    set(STD 14 CACHE STRING "")
    file(GLOB_RECURSE srcs CONFIGURE_DEPENDS src/*.cpp)
    set_source_files_properties(${srcs} PROPERTIES LANGUAGE CUDA)
    add_library(ops OBJECT ${srcs})
    target_include_directories(ops PRIVATE include)
    set_target_properties(ops PROPERTIES CUDA_STANDARD ${STD} CUDA_STANDARD_REQUIRED ON)
  include/gpu/prim.h: |
    #if defined(__HIPCC__)
    #include <hipcub/hipcub.hpp>
    #elif defined(__CUDACC__)
    #include <cub/version.cuh>
    #include <cub/util_arch.cuh>
    #endif
  src/sort/radix.cpp: |
    #include "gpu/prim.h"
    int radix() { return 0; }
cases:
  cxx14:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: at least C\+\+ ?17
    names: (?i)17
  cxx17:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DSTD=17
    then: cmake --build build
    expect: pass
  cuda-12:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
