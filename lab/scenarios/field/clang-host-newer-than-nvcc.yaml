about: The framework is built with a Clang that could compile this CUDA release itself, but FindCUDA hands it to nvcc as host
  compiler and nvcc does not accept that Clang version. https://github.com/pytorch/pytorch/issues/23563
needs:
- cuda-12.0
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(tensorlib C CXX)
    option(USE_CUDA "Build the GPU backend" OFF)
    add_library(tl_cpu STATIC src/fill.cpp)
    if(USE_CUDA)
      include(cmake/Cuda.cmake)
      cuda_add_library(tl_gpu STATIC src/fill.cu)
    endif()
  cmake/Cuda.cmake: |
    find_package(CUDA REQUIRED)
    set(CUDA_PROPAGATE_HOST_FLAGS OFF)
    list(APPEND CUDA_NVCC_FLAGS -std=c++17 -gencode arch=compute_70,code=sm_70 --expt-relaxed-constexpr)
  src/fill.cpp: |
    void fill(float* p, int n) { while (n--) p[n] = 1; }
  src/fill.cu: |
    __global__ void fill_kernel(float* p) { p[threadIdx.x] = 1; }
cases:
  clang-16:
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.0/bin/nvcc
      CC: clang-16
      CXX: clang++-16
    command: cmake -S . -B build -DUSE_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: unsupported clang version
    names: (?i)clang.{0,12}16|host compiler|CUDA_HOST_COMPILER
  clang-14:
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.0/bin/nvcc
      CC: clang-14
      CXX: clang++-14
    command: cmake -S . -B build -DUSE_CUDA=ON
    then: cmake --build build
    expect: pass
  clang-16-with-gcc-for-nvcc:
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.0/bin/nvcc
      CC: clang-16
      CXX: clang++-16
    command: cmake -S . -B build -DUSE_CUDA=ON -DCUDA_HOST_COMPILER=/usr/bin/gcc-12
    then: cmake --build build
    expect: pass
