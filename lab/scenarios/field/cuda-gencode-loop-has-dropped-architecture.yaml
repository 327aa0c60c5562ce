about: A loop turns a cached list of old and new GPU generations into -gencode flags. CUDA 12 no longer has the
  first of them. https://github.com/enfiskutensykkel/ssd-gpu-dma/issues/35
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(dma LANGUAGES CUDA)
    set(CMAKE_CUDA_ARCHITECTURES OFF)
    set(gpu_list "30;75" CACHE STRING "GPU generations")
    include(cmake/Gencode.cmake)
    add_subdirectory(bench)
  cmake/Gencode.cmake: |
    foreach(sm IN LISTS gpu_list)
      if(SKIP_RETIRED AND CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12 AND sm LESS 50)
        continue()
      endif()
      string(APPEND CMAKE_CUDA_FLAGS " -gencode arch=compute_${sm},code=sm_${sm}")
    endforeach()
  bench/CMakeLists.txt: |
    add_library(latency STATIC k.cu)
  bench/k.cu: |
    __global__ void scale(float* v) { v[0] *= 2; }
cases:
  default-list:
    command: cmake -S . -B build
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_30'
    names: '30'
  list-given:
    command: cmake -S . -B build -Dgpu_list=75
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: pass
  list-trimmed-by-version:
    command: cmake -S . -B build -DSKIP_RETIRED=ON
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: pass
