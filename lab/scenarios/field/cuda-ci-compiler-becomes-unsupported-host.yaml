about: The project makes the C++ compiler the host of nvcc, and a CI job picks a GCC that is newer than the nvcc
  of its image accepts. https://github.com/NVIDIA/cccl/issues/10
needs:
- cuda-12.4
- gcc-13
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(Parallel NONE)
    enable_language(CXX)
    set(PAR_DEVICE_SYSTEM CUDA CACHE STRING "CUDA or CPP")
    add_library(par_host STATIC host.cpp)
    if("CUDA" STREQUAL "${PAR_DEVICE_SYSTEM}")
      include(cmake/ParCuda.cmake)
      add_library(par_device STATIC device.cu)
    endif()
  cmake/ParCuda.cmake: |
    set(CMAKE_CUDA_HOST_COMPILER "${CMAKE_CXX_COMPILER}")
    enable_language(CUDA)
  host.cpp: |
    int lanes() { return 1; }
  device.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
cases:
  gcc-15:
    command: cmake -S . -B build -GNinja -DCMAKE_CUDA_ARCHITECTURES=80 -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc
      -DCMAKE_CXX_COMPILER=$LAB/gcc-15/bin/g++
    then: cmake --build build
    expect: block
    symptom: unsupported GNU version
    names: host compiler|HOST_COMPILER|(gcc|g\+\+|GNU)\D{0,12}1[35]
  fixed:
    command: cmake -S . -B build -GNinja -DCMAKE_CUDA_ARCHITECTURES=80 -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc
      -DCMAKE_CXX_COMPILER=$LAB/gcc-13/bin/g++
    then: cmake --build build
    expect: pass
  cpu-device-system:
    command: cmake -S . -B build -GNinja -DCMAKE_CUDA_ARCHITECTURES=80 -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc
      -DCMAKE_CXX_COMPILER=$LAB/gcc-15/bin/g++ -DPAR_DEVICE_SYSTEM=CPP
    then: cmake --build build
    expect: pass
