about: A definition meant to hold one architecture is filled from the whole list, so with two kinds of GPU the second number becomes
  an input file for nvcc (the GPUs are named by a variable here). https://github.com/NVlabs/tiny-cuda-nn/issues/3
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tinynn LANGUAGES CXX CUDA)
    if(DEFINED ENV{TNN_CUDA_ARCHITECTURES})
      set(CMAKE_CUDA_ARCHITECTURES $ENV{TNN_CUDA_ARCHITECTURES})
    else()
      set(CMAKE_CUDA_ARCHITECTURES 75)
    endif()
    set(GPU_ARCH ${CMAKE_CUDA_ARCHITECTURES})
    list(APPEND CUDA_NVCC_FLAGS -Xcompiler=-fno-strict-aliasing --extended-lambda --expt-relaxed-constexpr)
    list(APPEND CUDA_NVCC_FLAGS -DTNN_GPU_ARCH=${GPU_ARCH})
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_library(tinynn STATIC common.cu)
    target_compile_options(tinynn PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:${CUDA_NVCC_FLAGS}>)
  src/common.cu: |
    constexpr int lowest_arch = TNN_GPU_ARCH;
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
cases:
  two-kinds-of-gpu:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      TNN_CUDA_ARCHITECTURES: 86;75
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: A single input file is required
    names: GPU_ARCH|CUDA_NVCC_FLAGS|\b75\b|input file|stray
  lowest-is-picked:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      TNN_CUDA_ARCHITECTURES: 86;75
    setup: |
      sed -i 's/^set(GPU_ARCH .*/list(SORT CMAKE_CUDA_ARCHITECTURES COMPARE NATURAL)\nlist(GET CMAKE_CUDA_ARCHITECTURES 0 GPU_ARCH)/' CMakeLists.txt
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  one-gpu:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      TNN_CUDA_ARCHITECTURES: '86'
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
