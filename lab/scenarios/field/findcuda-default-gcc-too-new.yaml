about: A memory tester is built with a default GCC that is newer than its toolkit accepts (GCC 7 in the report; 13 with CUDA
  12.0 here). https://github.com/ComputationalRadiationPhysics/cuda_memtest/issues/26
needs:
- cuda-12.0
- cuda-12.4
- gcc-13
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(gpu_memcheck C CXX)
    find_package(CUDA 5.0 REQUIRED)
    list(APPEND CUDA_NVCC_FLAGS -arch=sm_61)
    cuda_add_library(patterns patterns.cu)
  patterns.cu: |
    __global__ void fill(unsigned *p, unsigned v) { p[threadIdx.x] = v; }
cases:
  gcc-13:
    env:
      CC: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-gcc
      CXX: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-g++
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.0 -DCMAKE_PREFIX_PATH=$LAB/cuda-12.0/targets/x86_64-linux
      -DCMAKE_PROGRAM_PATH=$LAB/cuda-12.0/bin
    then: cmake --build build
    expect: block
    symptom: unsupported GNU version
    names: (?i)host compiler|gcc.{0,12}13|ccbin|HOST_COMPILER
  older-host-compiler:
    env:
      CC: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-gcc
      CXX: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-g++
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.0 -DCMAKE_PREFIX_PATH=$LAB/cuda-12.0/targets/x86_64-linux
      -DCMAKE_PROGRAM_PATH=$LAB/cuda-12.0/bin -DCUDA_HOST_COMPILER=/usr/bin/g++-11
    then: cmake --build build
    expect: pass
  cuda-12-4:
    env:
      CC: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-gcc
      CXX: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-g++
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.4 -DCMAKE_PREFIX_PATH=$LAB/cuda-12.4/targets/x86_64-linux
      -DCMAKE_PROGRAM_PATH=$LAB/cuda-12.4/bin
    then: cmake --build build
    expect: pass
