about: nvcc comes from a conda environment, and the C++ half of an operator reaches cuda_runtime.h through two headers
  while the project only knows a fixed system folder for it. https://github.com/MiguelMonteiro/permutohedral_lattice/issues/25
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.9)
    project(grid_filter LANGUAGES CXX CUDA)
    set(CMAKE_CXX_STANDARD 14)
    include_directories(/usr/local/cuda-10.1/include)
    option(FILTER_GPU_HOST "The operator allocates device memory" ON)
    add_library(grid_kernels SHARED src/Filter.cu)
    add_library(grid_filter SHARED src/Filter.cpp src/Filter.h)
    if(FILTER_GPU_HOST)
      target_compile_options(grid_filter PUBLIC "-DWITH_GPU=1")
    endif()
    target_link_libraries(grid_filter PUBLIC grid_kernels)
    set_target_properties(grid_filter PROPERTIES PREFIX "")
  src/Filter.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
  src/Filter.cpp: |
    #include "Filter.h"
    int apply() { return 0; }
  src/Filter.h: |
    #ifndef FILTER_H
    #define FILTER_H
    #include "Allocator.h"
    int apply();
    #endif
  src/Allocator.h: |
    #ifndef ALLOCATOR_H
    #define ALLOCATOR_H
    #if WITH_GPU
    #include <cuda_runtime.h>
    #endif
    #endif
cases:
  fixed-folder:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++-11 -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: block
    symptom: 'cuda_runtime.h: No such file'
    names: cuda_runtime|TOOLKIT_INCLUDE|CUDA::cudart|cuda-10\.1
  toolkits-own-folders:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.9)
        project(grid_filter LANGUAGES CXX CUDA)
        set(CMAKE_CXX_STANDARD 14)
        include_directories(${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
        option(FILTER_GPU_HOST "The operator allocates device memory" ON)
        add_library(grid_kernels SHARED src/Filter.cu)
        add_library(grid_filter SHARED src/Filter.cpp src/Filter.h)
        if(FILTER_GPU_HOST)
          target_compile_options(grid_filter PUBLIC "-DWITH_GPU=1")
        endif()
        target_link_libraries(grid_filter PUBLIC grid_kernels)
        set_target_properties(grid_filter PROPERTIES PREFIX "")
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++-11 -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: pass
  include-not-reached:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++-11 -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc -DFILTER_GPU_HOST=OFF
    then: cmake --build build
    expect: pass
