about: A portability header's macro makes a lambda a device lambda, and nvcc lacks the option for those.
needs:
- cuda-12.9
- cuda-12.4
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
  findcuda-parts-glued-options:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C CXX)
        find_package(CUDA REQUIRED)
        set(CUDA_NVCC_FLAGS "${CUDA_NVCC_FLAGS} --expt-extended-lambda\;-O2")
        cuda_add_library(k k.cu)
      k.cu: |
        #define GPU_LAMBDA [=] __device__
        template <class F> __global__ void run(F f) { f(0); }
        void go(float* v) { run<<<1, 1>>>(GPU_LAMBDA(int i) { v[i] = 1; }); }
    env:
      PATH: $LAB/cuda-12.9/bin:$LAB/cuda-12.9/nvvm/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  lambda-macro-redefined-later:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
      k.cu: |
        #define GPU_LAMBDA [=]
        void go(float* v) { auto f = GPU_LAMBDA(int i) { v[i] = 1; }; f(0); }
        #include "port.cuh"
      port.cuh: |
        #define GPU_LAMBDA [=] __device__
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75"
    then: cmake --build build
    expect: pass
    may_warn: true
  option-glued-to-another:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CUDA)
        add_library(kernels STATIC loop.cu)
        target_compile_options(kernels PRIVATE -DWITH_GPU_LAMBDAS --extended-lambda-O2)
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: extended-lambda
    names: extended-lambda
