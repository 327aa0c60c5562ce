about: The bundled library picks its architecture in its own scope and exports a matching definition. The parent keeps the default of
  nvcc, 52, and an assertion in the header rejects that. https://github.com/NVlabs/instant-ngp/issues/883
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(radiance LANGUAGES CXX CUDA)
    add_subdirectory(dependencies/tinynn)
    add_library(radiance STATIC src/testbed.cu)
    target_link_libraries(radiance PUBLIC tinynn)
  dependencies/tinynn/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tinynn LANGUAGES CXX CUDA)
    if(DEFINED ENV{TNN_CUDA_ARCHITECTURES})
      set(CMAKE_CUDA_ARCHITECTURES $ENV{TNN_CUDA_ARCHITECTURES})
    else()
      set(CMAKE_CUDA_ARCHITECTURES 75)
    endif()
    list(SORT CMAKE_CUDA_ARCHITECTURES COMPARE NATURAL)
    list(GET CMAKE_CUDA_ARCHITECTURES 0 MIN_GPU_ARCH)
    set(TNN_CUDA_ARCHITECTURES ${CMAKE_CUDA_ARCHITECTURES} PARENT_SCOPE)
    add_library(tinynn STATIC src/common.cu)
    target_include_directories(tinynn PUBLIC include)
    target_compile_definitions(tinynn PUBLIC TNN_MIN_GPU_ARCH=${MIN_GPU_ARCH})
  dependencies/tinynn/include/tinynn/common.h: |
    #pragma once
    #if defined(__CUDA_ARCH__)
    static_assert(__CUDA_ARCH__ >= TNN_MIN_GPU_ARCH * 10, "built for a GPU below TNN_MIN_GPU_ARCH");
    #endif
  dependencies/tinynn/src/common.cu: |
    #include <tinynn/common.h>
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
  src/testbed.cu: |
    #include <tinynn/common.h>
    __global__ void shade(float* v) { v[0] = 1; }
cases:
  parent-on-default:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      TNN_CUDA_ARCHITECTURES: '86'
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: static assertion failed
    names: CUDA_ARCH|MIN_GPU_ARCH|sm_52|compute_52|architecture
  parent-adopts-the-list:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      TNN_CUDA_ARCHITECTURES: '86'
    setup: |
      sed -i 's/^add_subdirectory.*/&\nset(CMAKE_CUDA_ARCHITECTURES ${TNN_CUDA_ARCHITECTURES})/' CMakeLists.txt
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  parent-differs-but-is-newer:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      TNN_CUDA_ARCHITECTURES: '86'
      CUDAARCHS: '89'
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
