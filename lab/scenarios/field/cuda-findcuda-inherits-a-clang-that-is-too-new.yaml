about: The user picks clang for C and C++. FindCUDA hands the C compiler to nvcc as its host, and this toolkit does not support
  so new a clang. After https://github.com/espressomd/espresso/issues/2645
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(particles C CXX)
    find_package(CUDA 9.0)
    if(CUDA_FOUND)
      list(APPEND CUDA_NVCC_FLAGS -arch=sm_70)
      cuda_add_library(forces STATIC forces.cpp mesh_forces.cu)
    else()
      add_library(forces STATIC forces.cpp)
    endif()
  forces.cpp: |
    double spring(double x) { return -x; }
  mesh_forces.cu: |
    __global__ void scale(float *x) { x[threadIdx.x] *= 2; }
cases:
  clang-19:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19 -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.4/targets/x86_64-linux
    then: cmake --build build
    expect: block
    symptom: unsupported clang version
    names: clang|host compiler
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
  host-named:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19 -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.4/targets/x86_64-linux
      -DCUDA_HOST_COMPILER=/usr/bin/g++-12
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
  clang-19-for-cxx-only:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=gcc-12 -DCMAKE_CXX_COMPILER=clang++-19 -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.4/targets/x86_64-linux
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
