about: A host .cpp file includes Thrust through the toolkit's include folder, and CUDA 13 keeps Thrust one level down in include/cccl,
  which only nvcc adds by itself. https://github.com/deepmodeling/abacus-develop/pull/7155
needs:
- cuda-13.0
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(planewave CXX)
    option(USE_CUDA "Enable the GPU solvers" OFF)
    set(CMAKE_CXX_STANDARD 17)
    if(USE_CUDA)
      set(CMAKE_CUDA_ARCHITECTURES 80)
      enable_language(CUDA)
      include_directories(${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
      add_compile_definitions(PW_CUDA)
      add_library(pw_device OBJECT source/base/scale.cu)
    endif()
    add_library(pw_base OBJECT source/base/types.cpp)
  source/base/scale.cu: |
    __global__ void scale(double* x) { x[threadIdx.x] *= 2; }
  source/base/types.cpp: |
    #include "types.h"
    int amplitude_bytes() { return sizeof(amplitude); }
  source/base/types.h: |
    #pragma once
    #ifdef PW_CUDA
    #include <thrust/complex.h>
    using amplitude = thrust::complex<double>;
    #else
    #include <complex>
    using amplitude = std::complex<double>;
    #endif
cases:
  cuda-13:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build -DUSE_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: 'thrust/complex\.h: No such file'
    names: (?i)thrust|cccl
  cccl-folder-added:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(planewave CXX)
        option(USE_CUDA "Enable the GPU solvers" OFF)
        set(CMAKE_CXX_STANDARD 17)
        if(USE_CUDA)
          set(CMAKE_CUDA_ARCHITECTURES 80)
          enable_language(CUDA)
          include_directories(${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
          foreach(dir IN LISTS CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES)
            if(EXISTS ${dir}/cccl)
              include_directories(${dir}/cccl)
            endif()
          endforeach()
          add_compile_definitions(PW_CUDA)
          add_library(pw_device OBJECT source/base/scale.cu)
        endif()
        add_library(pw_base OBJECT source/base/types.cpp)
    command: cmake -S . -B build -DUSE_CUDA=ON
    then: cmake --build build
    expect: pass
  cuda-12:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build -DUSE_CUDA=ON
    then: cmake --build build
    expect: pass
