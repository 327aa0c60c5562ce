about: A C++ source reaches a toolkit header through a header of the project. Only nvcc knows where that header is. After
  https://github.com/arbor-sim/arbor/issues/546
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(dendrite CXX)
    set(GPU_MODEL none CACHE STRING "none or A100")
    add_library(private_deps INTERFACE)
    if(NOT GPU_MODEL STREQUAL "none")
      set(CMAKE_CUDA_ARCHITECTURES 80)
      enable_language(CUDA)
      target_compile_definitions(private_deps INTERFACE HAVE_GPU)
    endif()
    add_subdirectory(sim)
  sim/CMakeLists.txt: |
    add_library(sim STATIC mechanisms.cpp)
    if(CMAKE_CUDA_COMPILER)
      target_sources(sim PRIVATE gpu/step.cu)
    endif()
    target_link_libraries(sim PRIVATE private_deps)
  sim/mechanisms.cpp: |
    #ifdef HAVE_GPU
    #include "gpu/managed.hpp"
    #endif
    int mechanisms() { return 3; }
  sim/gpu/managed.hpp: |
    #pragma once
    #include <cuda_runtime_api.h>
    inline void release(void* p) { cudaFree(p); }
  sim/gpu/step.cu: |
    __global__ void step(float* v) { v[threadIdx.x] += 1; }
cases:
  no-include-folder:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DGPU_MODEL=A100
    then: cmake --build build
    expect: block
    symptom: 'cuda_runtime_api.h: No such file'
    names: cuda_runtime_api|TOOLKIT_INCLUDE|cudart
  folder-added:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(dendrite CXX)
        set(GPU_MODEL none CACHE STRING "none or A100")
        add_library(private_deps INTERFACE)
        if(NOT GPU_MODEL STREQUAL "none")
          set(CMAKE_CUDA_ARCHITECTURES 80)
          enable_language(CUDA)
          target_compile_definitions(private_deps INTERFACE HAVE_GPU)
          target_include_directories(private_deps INTERFACE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
        endif()
        add_subdirectory(sim)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DGPU_MODEL=A100
    then: cmake --build build
    expect: pass
  no-gpu-model:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
