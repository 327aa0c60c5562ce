about: The sparse kernels use the portability layer's lambda macro, which carries device annotations in a CUDA build. nvcc
  gets --extended-lambda only from an option that this configuration leaves off. https://github.com/trilinos/Trilinos/issues/12014
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(solverstack CXX)
    option(PORTA_ENABLE_CUDA "CUDA back end" OFF)
    option(PORTA_ENABLE_CUDA_LAMBDA "Allow lambdas in device code" OFF)
    option(STACK_ENABLE_SPARSE "Sparse kernels" ON)
    if(PORTA_ENABLE_CUDA)
      enable_language(CUDA)
    endif()
    add_subdirectory(packages/porta)
    if(STACK_ENABLE_SPARSE)
      add_subdirectory(packages/sparse)
    endif()
  packages/porta/CMakeLists.txt: |
    add_library(porta STATIC core.cpp)
    target_include_directories(porta PUBLIC .)
    if(PORTA_ENABLE_CUDA)
      set_source_files_properties(core.cpp PROPERTIES LANGUAGE CUDA)
      if(PORTA_ENABLE_CUDA_LAMBDA)
        target_compile_options(porta PUBLIC $<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>)
      endif()
    endif()
  packages/porta/porta.hpp: |
    #pragma once
    #ifdef __CUDACC__
    #define PORTA_LAMBDA [=] __host__ __device__
    template <class F> __global__ void porta_launch(F f) { f(threadIdx.x); }
    template <class F> void parallel_for(int n, F f) { porta_launch<<<1, n>>>(f); }
    #else
    #define PORTA_LAMBDA [=]
    template <class F> void parallel_for(int n, F f) { for (int i = 0; i < n; ++i) f(i); }
    #endif
  packages/porta/core.cpp: |
    #include "porta.hpp"
    int porta_version() { return 4; }
  packages/sparse/CMakeLists.txt: |
    add_library(sparse STATIC rowmap.cpp)
    target_link_libraries(sparse PUBLIC porta)
    if(PORTA_ENABLE_CUDA)
      set_source_files_properties(rowmap.cpp PROPERTIES LANGUAGE CUDA)
    endif()
  packages/sparse/rowmap.cpp: |
    #include <porta.hpp>
    void clear_rows(int* rows, int n) {
      parallel_for(n, PORTA_LAMBDA(int i) { rows[i] = 0; });
    }
cases:
  lambda-option-off:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70 -DPORTA_ENABLE_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: annotation on lambda requires --extended-lambda
    names: (?i)extended.lambda|CUDA_LAMBDA
  lambda-option-on:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70 -DPORTA_ENABLE_CUDA=ON -DPORTA_ENABLE_CUDA_LAMBDA=ON
    then: cmake --build build
    expect: pass
  sparse-package-off:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70 -DPORTA_ENABLE_CUDA=ON -DSTACK_ENABLE_SPARSE=OFF
    then: cmake --build build
    expect: pass
