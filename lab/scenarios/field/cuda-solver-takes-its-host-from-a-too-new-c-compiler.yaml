about: A solver built through FindCUDA hands nvcc the default C compiler, which is too new for it; choosing only
  an older C compiler cures it. https://github.com/NVIDIA/AMGX/issues/76
needs:
- debian
- cuda-12.4
- gcc-13
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(Multigrid)
    find_package(CUDA REQUIRED)
    set(CUDA_ARCH "70;80" CACHE STRING "Architectures")
    foreach(a ${CUDA_ARCH})
      list(APPEND CUDA_NVCC_FLAGS "-gencode=arch=compute_${a},code=sm_${a}")
    endforeach()
    if(NOT CMAKE_BUILD_TYPE)
      set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    add_subdirectory(core)
  core/CMakeLists.txt: |
    FILE(GLOB_RECURSE SRCS "src/*.cu")
    CUDA_ADD_LIBRARY(mg_core STATIC ${SRCS})
  core/src/selectors/greedy.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
setup: |
  mkdir -p ~/cuda/bin
  ln -s $LAB/cuda-12.4/targets/x86_64-linux/include ~/cuda/include && ln -s $LAB/cuda-12.4/targets/x86_64-linux/lib ~/cuda/lib64
  printf '#!/bin/sh\nexec %s "$@"\n' $LAB/cuda-12.4/bin/nvcc > ~/cuda/bin/nvcc && chmod +x ~/cuda/bin/nvcc
cases:
  default-gcc-15:
    env:
      PATH: $LAB/gcc-15/bin:$PATH
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: block
    symptom: unsupported GNU version
    names: gcc|g\+\+|GNU|host.compiler|CMAKE_C_COMPILER
  older-c-compiler:
    env:
      PATH: $LAB/gcc-15/bin:$PATH
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda -DCMAKE_C_COMPILER=/usr/bin/gcc-12
    then: cmake --build build
    expect: pass
  default-gcc-13:
    env:
      PATH: $LAB/gcc-13/bin:$PATH
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
