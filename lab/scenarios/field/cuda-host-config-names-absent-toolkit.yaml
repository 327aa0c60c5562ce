about: An initial-cache file of another cluster names an nvcc that is not here, and CUDA is on by default. After https://github.com/llnl/CHAI/issues/60
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(arrays CXX)
    option(ENABLE_CUDA "Device memory" ON)
    include(cmake/SetupThirdParty.cmake)
    add_library(arrays STATIC src/manager.cpp ${DEVICE_SOURCES})
  cmake/SetupThirdParty.cmake: |
    if(ENABLE_CUDA)
      enable_language(CUDA)
      set(DEVICE_SOURCES src/touch.cu)
    endif()
  host-configs/cluster.cmake: |
    set(CMAKE_CXX_COMPILER g++ CACHE STRING "")
    set(CUDA_PREFIX /opt/cluster/packages/cuda-11.2 CACHE PATH "")
    set(CMAKE_CUDA_COMPILER ${CUDA_PREFIX}/bin/nvcc CACHE FILEPATH "")
    set(CMAKE_CUDA_ARCHITECTURES 70 CACHE STRING "")
  src/manager.cpp: |
    int spaces() { return 2; }
  src/touch.cu: |
    __global__ void step(float* v) { v[threadIdx.x] += 1; }
cases:
  absent:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -C host-configs/cluster.cmake
    then: cmake --build build
    expect: block
    symptom: not a full path to an existing compiler
    names: cuda-11\.2|CMAKE_CUDA_COMPILER
  prefix-given-first:
    command: cmake -S . -B build -DCUDA_PREFIX=$LAB/cuda-12.4 -C host-configs/cluster.cmake
    then: cmake --build build
    expect: pass
  cuda-off:
    command: cmake -S . -B build -C host-configs/cluster.cmake -DENABLE_CUDA=OFF
    then: cmake --build build
    expect: pass
