about: With no GPU visible, FindCUDA falls back to its list of common architectures, which starts below sm_60. The solver
  adds doubles atomically, which those targets cannot do. https://github.com/fixstars/cuda-bundle-adjustment/issues/16
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(bundle_adjust CXX)
    option(USE_FLOAT32 "Single precision" OFF)
    set(CUDA_ARCH_LIST Auto CACHE STRING "Auto, Common, or a list such as 7.5")
    add_subdirectory(src)
  src/CMakeLists.txt: |
    find_package(CUDA REQUIRED)
    cuda_select_nvcc_arch_flags(CUDA_ARCH ${CUDA_ARCH_LIST})
    message(STATUS "nvcc targets: ${CUDA_ARCH}")
    list(APPEND CUDA_NVCC_FLAGS ${CUDA_ARCH})
    if(USE_FLOAT32)
      add_definitions(-DUSE_FLOAT32)
    endif()
    cuda_add_library(bundle_adjust STATIC block_solver.cu)
  src/scalar.h: |
    #ifdef USE_FLOAT32
    using Scalar = float;
    #else
    using Scalar = double;
    #endif
  src/block_solver.cu: |
    #include "scalar.h"
    __global__ void total_error(const Scalar* residual, Scalar* sum) {
      atomicAdd(sum, residual[threadIdx.x] * residual[threadIdx.x]);
    }
cases:
  fallback-list:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: no instance of overloaded function "atomicAdd"
    names: atomicAdd|(sm|compute)_(5\d|60)|\b5\.[023]\b
  architecture-named:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCUDA_ARCH_LIST=8.6
    then: cmake --build build
    expect: pass
  single-precision:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DUSE_FLOAT32=ON
    then: cmake --build build
    expect: pass
