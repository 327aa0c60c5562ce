about: Architectures are chosen by a ladder of toolkit versions whose top rung still lists Maxwell, over the value that
  the user gives. After https://github.com/lightvector/KataGo/issues/1108
needs:
- cuda-12.9
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18.2)
    project(goban CXX)
    set(BACKEND "CPU" CACHE STRING "CPU or CUDA")
    string(TOUPPER "${BACKEND}" BACKEND)
    if(BACKEND STREQUAL "CUDA")
      enable_language(CUDA)
      include(cmake/Generations.cmake)
      add_library(net STATIC net/helpers.cu)
    endif()
  cmake/Generations.cmake: |
    if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.8)
      set(CMAKE_CUDA_ARCHITECTURES 50 120)
    elseif(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 11.8)
      set(CMAKE_CUDA_ARCHITECTURES 50 90)
    else()
      set(CMAKE_CUDA_ARCHITECTURES 35 75)
    endif()
  net/helpers.cu: |
    __global__ void step(float* v) { v[threadIdx.x] += 1; }
cases:
  cuda-13:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DBACKEND=cuda -DCMAKE_CUDA_ARCHITECTURES=86
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_50'
    names: '50'
  rung-for-13:
    files:
      cmake/Generations.cmake: |
        if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 13.0)
          set(CMAKE_CUDA_ARCHITECTURES 86)
        elseif(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.8)
          set(CMAKE_CUDA_ARCHITECTURES 50 120)
        elseif(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 11.8)
          set(CMAKE_CUDA_ARCHITECTURES 50 90)
        else()
          set(CMAKE_CUDA_ARCHITECTURES 35 75)
        endif()
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DBACKEND=cuda
    then: cmake --build build
    expect: pass
  cuda-12.9:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DBACKEND=cuda
    then: cmake --build build
    expect: pass
