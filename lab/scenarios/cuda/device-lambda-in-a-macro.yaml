about: A portability header's macro makes a lambda a device lambda, and nvcc lacks the option for those.
needs:
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CUDA)
    add_library(kernels STATIC loop.cu)
    set(CMAKE_CUDA_FLAGS "")
  portable.h: |
    #ifdef WITH_GPU_LAMBDAS
    #define LOOP_BODY [=] __host__ __device__
    #else
    #define LOOP_BODY [=]
    #endif
  loop.cu: |
    #include "portable.h"
    int twice(int n) {
      auto body = LOOP_BODY (int i) { return i * n; };
      return body(2);
    }
cases:
  option-missing:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CUDA)
        add_library(kernels STATIC loop.cu)
        set(CMAKE_CUDA_FLAGS "-DWITH_GPU_LAMBDAS")
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: extended-lambda
    names: extended-lambda
  option-given:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CUDA)
        add_library(kernels STATIC loop.cu)
        set(CMAKE_CUDA_FLAGS "-DWITH_GPU_LAMBDAS --extended-lambda")
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  macro-is-a-plain-lambda:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
