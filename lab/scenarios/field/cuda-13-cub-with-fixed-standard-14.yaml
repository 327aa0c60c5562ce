about: A plain set() pins the CUDA standard to 14 and hides the user's -D. A kernel reaches CUB through a project header,
  and CUDA 13's CUB insists on C++17. https://github.com/deepmodeling/abacus-develop/issues/6752
needs:
- cuda-12.9
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(orbitals NONE)
    include(cmake/Revision.cmake)
    option(USE_CUDA "GPU kernels" OFF)
    if(USE_CUDA)
      include(cmake/Cuda.cmake)
      add_subdirectory(source)
    endif()
  cmake/Cuda.cmake: |
    set(CMAKE_CUDA_ARCHITECTURES 80)
    enable_language(CUDA)
    set(CMAKE_CUDA_STANDARD 14)
    set(CMAKE_CUDA_STANDARD_REQUIRED ON)
  source/CMakeLists.txt: |+
    add_library(device OBJECT density.cu)
    target_include_directories(device PRIVATE include)

  source/include/device_common.h: |
    #pragma once
    #include <cub/config.cuh>
  source/density.cu: |
    #include "device_common.h"
    __global__ void density(float* p) { *p = 1; }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
cases:
  set-hides-the-option:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DUSE_CUDA=ON -DCMAKE_CUDA_STANDARD=17
    then: cmake --build build
    expect: block
    symptom: requires at least C\+\+ ?17
    names: 17|standard
  default-only-when-unset:
    files:
      cmake/Cuda.cmake: |
        set(CMAKE_CUDA_ARCHITECTURES 80)
        enable_language(CUDA)
        if(NOT DEFINED CMAKE_CUDA_STANDARD)
          set(CMAKE_CUDA_STANDARD 14)
        endif()
        set(CMAKE_CUDA_STANDARD_REQUIRED ON)
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DUSE_CUDA=ON -DCMAKE_CUDA_STANDARD=17
    then: cmake --build build
    expect: pass
  feature-raises-it:
    files:
      source/CMakeLists.txt: |
        add_library(device OBJECT density.cu)
        target_include_directories(device PRIVATE include)
        target_compile_features(device PRIVATE cuda_std_17)
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DUSE_CUDA=ON -DCMAKE_CUDA_STANDARD=17
    then: cmake --build build
    expect: pass
    may_warn: true
  toolkit-12:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DUSE_CUDA=ON -DCMAKE_CUDA_STANDARD=17
    then: cmake --build build
    expect: pass
    may_warn: true
