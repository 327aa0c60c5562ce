about: A CI configuration makes the C++ compiler nvcc's host compiler, and that Clang is one release past what the installed
  toolkit accepts. https://github.com/NVIDIA/cccl/issues/7
needs:
- cuda-12.0
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(primitives LANGUAGES CXX)
    include(cmake/PrimitivesCuda.cmake)
    add_library(primitives_tests STATIC test/scale.cu test/host.cpp)
  cmake/PrimitivesCuda.cmake: |
    if(NOT CMAKE_CUDA_HOST_COMPILER)
      set(CMAKE_CUDA_HOST_COMPILER "${CMAKE_CXX_COMPILER}")
    endif()
    enable_language(CUDA)
  test/scale.cu: |
    __global__ void scale(float* v, float a) { v[threadIdx.x] *= a; }
  test/host.cpp: |
    int block_size() { return 128; }
cases:
  clang-16:
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: unsupported clang version
    names: (?i)clang.*(nvcc|cuda|host)|(nvcc|cuda|host).*clang
  clang-14:
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  clang-16-with-gcc-as-host:
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_CUDA_HOST_COMPILER=/usr/bin/g++-11
    then: cmake --build build
    expect: pass
