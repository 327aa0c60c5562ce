about: A simulator tested only on Windows has a C++ application that includes its CUDA library's helper header,
  and on Linux nothing gives it the toolkit's include folder. https://github.com/RaymondMcGuire/sph_seepage_flows/issues/2
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(flow LANGUAGES CXX CUDA)
    set(CMAKE_CXX_STANDARD 17)
    add_subdirectory(gpu)
    add_subdirectory(app)
  gpu/CMakeLists.txt: |
    file(GLOB_RECURSE sources src/*.cu)
    add_library(flow_gpu STATIC ${sources})
    target_include_directories(flow_gpu PUBLIC include)
    if(WIN32)
      target_include_directories(flow_gpu PUBLIC $ENV{CUDA_PATH}/include)
    endif()
  gpu/src/step.cu: |
    #include <flow/vector_math.h>
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
  gpu/include/flow/vector_math.h: |
    #pragma once
    #include "cuda_runtime.h"
    inline float3 origin() { return make_float3(0, 0, 0); }
  app/CMakeLists.txt: |
    file(GLOB sources *.cpp)
    add_executable(flow ${sources})
    target_link_libraries(flow flow_gpu)
  app/main.cpp: |
    #include <flow/vector_math.h>
    int main() { return origin().x; }
cases:
  linux:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'cuda_runtime.h: No such file'
    names: cuda_runtime|TOOLKIT_INCLUDE|CUDA::cudart
  links-the-runtime-target:
    files:
      gpu/CMakeLists.txt: |
        file(GLOB_RECURSE sources src/*.cu)
        add_library(flow_gpu STATIC ${sources})
        target_include_directories(flow_gpu PUBLIC include)
        if(WIN32)
          target_include_directories(flow_gpu PUBLIC $ENV{CUDA_PATH}/include)
        endif()
        find_package(CUDAToolkit REQUIRED)
        target_link_libraries(flow_gpu PUBLIC CUDA::cudart_static)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  main-compiled-as-cuda:
    files:
      app/CMakeLists.txt: |
        file(GLOB sources *.cpp)
        set_source_files_properties(${sources} PROPERTIES LANGUAGE CUDA)
        add_executable(flow ${sources})
        target_link_libraries(flow flow_gpu)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
