about: >
  A kernel calls atomicAdd on doubles, which exists from architecture 60, and the packager's list starts at 52.
  After https://github.com/deepmodeling/abacus-develop/issues/4510
needs: [cuda-12.4]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(orbitals LANGUAGES CXX)
    if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
      set(CMAKE_CUDA_ARCHITECTURES 60 70)
    endif()
    enable_language(CUDA)
    add_subdirectory(grid)
  grid/CMakeLists.txt: |
    list(APPEND objects kernels/force.cu)
    add_library(grid OBJECT ${objects})
  grid/kernels/force.cu: |
    #include "device.cuh"
    __global__ void sum_force(double* force, const double* part) { atomicAdd(&force[0], part[threadIdx.x]); }
  grid/kernels/device.cuh: |
    #pragma once
cases:
  packagers-list:
    env: &cuda {PATH: "$LAB/cuda-12.4/bin:$PATH"}
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=52;70"
    then: cmake --build build
    expect: block
    symptom: no instance of overloaded function "atomicAdd"
    names: atomicAdd
  projects-list:
    env: *cuda
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  fallback-for-old-architectures:
    files:
      grid/kernels/device.cuh: |
        #pragma once
        #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
        static __device__ double atomicAdd(double* sum, double value) { return *sum += value; }
        #endif
    env: *cuda
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build
    expect: pass
