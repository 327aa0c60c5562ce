about: The project's find module looks for Thrust directly in the toolkit's include folder. CUDA 13 keeps it one
  level down, which this CMake does not know. https://github.com/stotko/stdgpu/issues/465
needs:
- cuda-12.4
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(containers LANGUAGES CXX CUDA)
    list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/cmake")
    find_package(thrust REQUIRED MODULE)
    add_library(containers STATIC scale.cu)
    target_include_directories(containers SYSTEM PUBLIC ${THRUST_INCLUDE_DIR})
  cmake/Findthrust.cmake: |
    find_path(THRUST_INCLUDE_DIR thrust/version.h HINTS ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(thrust REQUIRED_VARS THRUST_INCLUDE_DIR)
  scale.cu: |
    #include <thrust/version.h>
    __global__ void scale(float* x) { x[threadIdx.x] *= 2.0f; }
cases:
  toolkit-13:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Could NOT find thrust
    names: thrust
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
  fixed:
    files:
      cmake/Findthrust.cmake: |
        find_path(THRUST_INCLUDE_DIR thrust/version.h HINTS ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES} PATH_SUFFIXES cccl)
        include(FindPackageHandleStandardArgs)
        find_package_handle_standard_args(thrust REQUIRED_VARS THRUST_INCLUDE_DIR)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
  toolkit-12-is-chosen:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
