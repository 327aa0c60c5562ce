about: A registration library's CUDA option is turned on where the default compiler is one release past the toolkit's
  limit. https://github.com/KCL-BMEIS/niftyreg/issues/42
needs:
- debian
- cuda-12.0
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(Aligner)
    option(USE_CUDA "GPU resampling" OFF)
    if(USE_CUDA)
      find_package(CUDA)
      if(NOT CUDA_FOUND)
        set(USE_CUDA OFF CACHE BOOL "GPU resampling" FORCE)
        message(SEND_ERROR "No CUDA toolkit here")
      else()
        include_directories(${CUDA_INCLUDE_DIRS})
        add_definitions(-DALIGNER_CUDA)
      endif()
    endif()
    add_subdirectory(lib)
  lib/CMakeLists.txt: |
    add_library(align_cpu STATIC resample.cpp)
    if(USE_CUDA)
      add_subdirectory(cuda)
    endif()
  lib/resample.cpp: |
    int resample() { return 0; }
  lib/cuda/CMakeLists.txt: |
    set(NAME align_kernels)
    cuda_add_library(${NAME} STATIC resample.cu)
  lib/cuda/resample.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
setup: |
  mkdir -p ~/cuda/bin
  ln -s $LAB/cuda-12.0/targets/x86_64-linux/include ~/cuda/include && ln -s $LAB/cuda-12.0/targets/x86_64-linux/lib ~/cuda/lib64
  printf '#!/bin/sh\nexec %s "$@"\n' $LAB/cuda-12.0/bin/nvcc > ~/cuda/bin/nvcc && chmod +x ~/cuda/bin/nvcc
cases:
  default-gcc-13:
    env:
      PATH: $LAB/gcc-13/bin:$PATH
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda -DUSE_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: unsupported GNU version
    names: gcc|g\+\+|GNU|host.compiler
  host-compiler-named:
    env:
      PATH: $LAB/gcc-13/bin:$PATH
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda -DUSE_CUDA=ON -DCUDA_HOST_COMPILER=/usr/bin/gcc-12
    then: cmake --build build
    expect: pass
  option-left-off:
    env:
      PATH: $LAB/gcc-13/bin:$PATH
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
