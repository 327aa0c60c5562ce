about: Compiler identification fails until the nvcc that the shell finds is named outright. The thread gives only that cure; here CMake
  prefers an old nvcc beside the C++ compiler, whose gcc is too new for it. https://github.com/NVlabs/instant-ngp/issues/923
needs:
- debian
- cuda-12.0
- cuda-12.9
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(radiance VERSION 1.0 LANGUAGES C CXX CUDA)
    set(CMAKE_CUDA_STANDARD 14)
    list(APPEND NVCC_OPTIONS --extended-lambda --expt-relaxed-constexpr)
    add_subdirectory(dependencies/net)
  dependencies/net/CMakeLists.txt: |
    set(NET_CUDA_ARCHITECTURES 75 CACHE STRING "GPU generations")
    add_library(net STATIC common.cu)
    set_target_properties(net PROPERTIES CUDA_ARCHITECTURES "${NET_CUDA_ARCHITECTURES}")
    target_compile_options(net PUBLIC $<$<COMPILE_LANGUAGE:CUDA>:${NVCC_OPTIONS}>)
  dependencies/net/common.cu: |
    __global__ void fill(float* v) { v[threadIdx.x] = 1; }
setup: |
  # A distribution's bin folder: gcc 13 and a packaged nvcc 12.0.
  mkdir -p ~/usr/bin && cd ~/usr/bin
  wrap() { printf '#!/bin/sh\nexec "%s" "$@"\n' "$2" > $1 && chmod +x $1; }
  for t in cc gcc c++ g++; do wrap $t $LAB/gcc-13/bin/$t; done
  wrap nvcc $LAB/cuda-12.0/bin/nvcc
cases:
  distribution-nvcc-wins:
    env:
      PATH: $LAB/cuda-12.9/bin:$HOME/usr/bin:$PATH
    command: cmake . -B build -D NET_CUDA_ARCHITECTURES=86
    then: cmake --build build
    expect: block
    symptom: CMakeCUDACompilerId.cu
    names: gcc|g\+\+|host.compiler|usr/bin/nvcc|CUDA_COMPILER
  nvcc-named:
    env:
      PATH: $LAB/cuda-12.9/bin:$HOME/usr/bin:$PATH
    command: cmake . -B build -D NET_CUDA_ARCHITECTURES=86 -D CMAKE_CUDA_COMPILER=$(which nvcc)
    then: cmake --build build
    expect: pass
  distribution-nvcc-removed:
    env:
      PATH: $LAB/cuda-12.9/bin:$HOME/usr/bin:$PATH
    setup: rm ~/usr/bin/nvcc
    command: cmake . -B build -D NET_CUDA_ARCHITECTURES=86
    then: cmake --build build
    expect: pass
