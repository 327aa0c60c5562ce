about: Thrust reaches CUB through `#include MACRO`, and CUB refuses two macros that an old copy of it has defined.
needs:
- cuda-12.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.23)
    project(demo CXX CUDA)
    add_library(demo demo.cu)
cases:
  old-macros:
    files:
      demo.cu: |
        #define CUB_NS_PREFIX
        #define CUB_NS_POSTFIX
        #include <thrust/iterator/iterator_facade.h>
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: CUB_NS_QUALIFIER
    names: CUB_NS_QUALIFIER
  all-three:
    files:
      demo.cu: |
        #define CUB_NS_PREFIX
        #define CUB_NS_POSTFIX
        #define CUB_NS_QUALIFIER ::cub
        #include <thrust/iterator/iterator_facade.h>
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  only-for-nvcc:
    files:
      demo.cu: |
        #define CUB_NS_PREFIX
        #define CUB_NS_POSTFIX
        #ifdef __CUDACC__
        #define CUB_NS_QUALIFIER ::cub
        #endif
        #include <thrust/iterator/iterator_facade.h>
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  another-package-asks-for-a-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.23)
        project(demo CXX CUDA)
        add_library(demo demo.cu)
        target_include_directories(demo SYSTEM PRIVATE $ENV{HOME}/sdk)
        target_compile_options(demo PRIVATE --extended-lambda)
      demo.cu: |
        #define CUB_STDERR
        #include <loops.h>
      sdk/loops.h: |
        #include <cuda_runtime.h>
        #ifndef __CUDACC_EXTENDED_LAMBDA__
        #error use --extended-lambda
        #endif
    setup: |
      mv sdk ~/sdk
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
