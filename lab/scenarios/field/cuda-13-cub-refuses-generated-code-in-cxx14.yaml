about: A code generator's build fixes the CUDA standard at 14. Its runtime header includes CUB, which needs C++17 from CUDA
  13 on. https://github.com/spcl/dace/issues/2141
needs:
- cuda-12.4
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(flow_program CXX)
    set(FLOW_FILES "" CACHE STRING "Generated sources")
    foreach(file ${FLOW_FILES})
      if(file MATCHES "\\.cu$")
        set(FLOW_ENABLE_CUDA ON)
      endif()
    endforeach()
    if(FLOW_ENABLE_CUDA)
      set(CMAKE_CUDA_ARCHITECTURES 80)
      enable_language(CUDA)
      set(CMAKE_CUDA_STANDARD 14)
      set(CMAKE_CUDA_STANDARD_REQUIRED ON)
    endif()
    include_directories(runtime/include)
    add_library(program SHARED ${FLOW_FILES})
  runtime/include/flow/reduce.h: |
    #pragma once
    #ifdef __CUDACC__
    #include <cub/warp/warp_reduce.cuh>
    #endif
  gen/host.cpp: |
    #include <flow/reduce.h>
    int program_init() { return 0; }
  gen/device.cu: |
    #include <flow/reduce.h>
    __global__ void total(float* v) {
      __shared__ cub::WarpReduce<float>::TempStorage scratch;
      v[threadIdx.x] = cub::WarpReduce<float>(scratch).Sum(v[threadIdx.x]);
    }
cases:
  cxx14-on-13:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build '-DFLOW_FILES=gen/host.cpp;gen/device.cu'
    then: cmake --build build
    expect: block
    symptom: requires at least C\+\+ ?17
    names: (?i)C\+\+ ?17|STANDARD.{0,4}17
  cxx17-on-13:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(flow_program CXX)
        set(FLOW_FILES "" CACHE STRING "Generated sources")
        foreach(file ${FLOW_FILES})
          if(file MATCHES "\\.cu$")
            set(FLOW_ENABLE_CUDA ON)
          endif()
        endforeach()
        if(FLOW_ENABLE_CUDA)
          set(CMAKE_CUDA_ARCHITECTURES 80)
          enable_language(CUDA)
          set(CMAKE_CUDA_STANDARD 17)
          set(CMAKE_CUDA_STANDARD_REQUIRED ON)
        endif()
        include_directories(runtime/include)
        add_library(program SHARED ${FLOW_FILES})
    command: cmake -S . -B build '-DFLOW_FILES=gen/host.cpp;gen/device.cu'
    then: cmake --build build
    expect: pass
  cxx14-on-12:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build '-DFLOW_FILES=gen/host.cpp;gen/device.cu'
    then: cmake --build build
    expect: pass
