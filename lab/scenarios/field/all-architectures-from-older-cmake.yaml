about: With no capability given, a quantisation library builds for the list of architectures that CMake itself supplies. This
  CMake predates CUDA 13, so the list still has Maxwell, Pascal and Volta, which that nvcc dropped. https://github.com/bitsandbytes-foundation/bitsandbytes/issues/1779
needs:
- cuda-13.0
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.23)
    project(nibbles LANGUAGES CXX)
    set(COMPUTE_BACKEND cpu CACHE STRING "cpu or cuda")
    set(sources csrc/cpu_ops.cpp)
    if(COMPUTE_BACKEND STREQUAL "cuda")
      enable_language(CUDA)
      set(known ${CMAKE_CUDA_ARCHITECTURES_ALL_MAJOR})
      list(TRANSFORM known REPLACE "-real$" "")
      list(REMOVE_ITEM known 35)
      set(COMPUTE_CAPABILITY "${known}" CACHE STRING "Capabilities to build for")
      set(CMAKE_CUDA_ARCHITECTURES ${COMPUTE_CAPABILITY})
      list(SORT CMAKE_CUDA_ARCHITECTURES COMPARE NATURAL)
      list(POP_BACK CMAKE_CUDA_ARCHITECTURES newest)
      list(TRANSFORM CMAKE_CUDA_ARCHITECTURES APPEND "-real")
      list(APPEND CMAKE_CUDA_ARCHITECTURES ${newest})
      list(APPEND sources csrc/kernels.cu)
    endif()
    add_library(nibbles SHARED ${sources})
  csrc/cpu_ops.cpp: |
    int low_nibble(int b) { return b & 15; }
  csrc/kernels.cu: |
    __global__ void scale(float* v, float a) { v[threadIdx.x] *= a; }
cases:
  cuda-13:
    command: cmake -S . -B build -DCOMPUTE_BACKEND=cuda -DCMAKE_CUDA_COMPILER=$LAB/cuda-13.0/bin/nvcc
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_50'
    names: (compute|sm)_(50|60|70)|\b50\b|COMPUTE_CAPABILITY|CUDA_ARCHITECTURES|Maxwell
  capabilities-given:
    command: cmake -S . -B build -DCOMPUTE_BACKEND=cuda -DCMAKE_CUDA_COMPILER=$LAB/cuda-13.0/bin/nvcc "-DCOMPUTE_CAPABILITY=75;86"
    then: cmake --build build
    expect: pass
  cuda-12-9:
    command: cmake -S . -B build -DCOMPUTE_BACKEND=cuda -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc
    then: cmake --build build
    expect: pass
