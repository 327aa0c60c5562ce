about: A FindCUDA project gives nvcc -std=c++14 and includes the CUB of the toolkit, which in CUDA 13 demands C++17. https://github.com/3dem/relion/issues/1292
needs:
- debian
- cuda-13.0
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(cryorefine C CXX)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++14")
    set(CUDA_ARCH 75 CACHE STRING "Compute capability")
    find_package(CUDA REQUIRED)
    set(CUDA_PROPAGATE_HOST_FLAGS OFF)
    list(APPEND CUDA_NVCC_FLAGS -arch=sm_${CUDA_ARCH} --default-stream per-thread -std=c++14)
    file(GLOB gpu_sources src/acc/*.cu)
    cuda_add_library(refine_gpu ${gpu_sources})
  src/acc/reduce.cuh: |
    #pragma once
    #include <cub/warp/warp_reduce.cuh>
  src/acc/plan.cu: |
    #include "reduce.cuh"
    __global__ void total(int* v) {
      __shared__ cub::WarpReduce<int>::TempStorage room;
      v[0] = cub::WarpReduce<int>(room).Sum(v[threadIdx.x]);
    }
setup: |
  for v in 12.4 13.0; do
    mkdir ~/cuda-$v
    ln -s $LAB/cuda-$v/{bin,nvvm,targets,targets/x86_64-linux/include} ~/cuda-$v
    ln -s $LAB/cuda-$v/targets/x86_64-linux/lib ~/cuda-$v/lib64
  done
cases:
  cuda-13:
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-13.0
    then: cmake --build build
    expect: block
    symptom: requires at least C\+\+ ?17
    names: C\+\+ ?1[47]
  cxx17:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(cryorefine C CXX)
        set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++17")
        set(CUDA_ARCH 75 CACHE STRING "Compute capability")
        find_package(CUDA REQUIRED)
        set(CUDA_PROPAGATE_HOST_FLAGS OFF)
        list(APPEND CUDA_NVCC_FLAGS -arch=sm_${CUDA_ARCH} --default-stream per-thread -std=c++17)
        file(GLOB gpu_sources src/acc/*.cu)
        cuda_add_library(refine_gpu ${gpu_sources})
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-13.0
    then: cmake --build build
    expect: pass
  cuda-12:
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.4
    then: cmake --build build
    expect: pass
