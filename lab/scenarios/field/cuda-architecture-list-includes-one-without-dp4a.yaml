about: Building for all architectures includes 6.0. The kernel uses a byte dot product from 6.0 on, but the toolkit has it only from
  6.1. https://github.com/ggml-org/llama.cpp/issues/2159
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.23)
    project(quantmul CXX)
    option(QM_CUDA "GPU kernels" OFF)
    if(QM_CUDA)
      enable_language(CUDA)
      if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
        set(CMAKE_CUDA_ARCHITECTURES "52;61")
      endif()
      add_library(quantmul OBJECT dot.cu)
    endif()
  dot.cu: |
    __global__ void dot(const int* a, const int* b, int* out) {
    #if __CUDA_ARCH__ >= 600
      *out = __dp4a(*a, *b, 0);
    #else
      *out = 0;
    #endif
    }
cases:
  failing:
    command: cmake -S . -B build -DQM_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=all
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    expect: block
    symptom: '"__dp4a" is undefined'
    names: dp4a|\b6\.?[01]\b|sm_6[01]|compute_6[01]
  fixed:
    command: cmake -S . -B build -DQM_CUDA=ON "-DCMAKE_CUDA_ARCHITECTURES=61-real;75"
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    expect: pass
  older-architecture-takes-the-fallback:
    command: cmake -S . -B build -DQM_CUDA=ON "-DCMAKE_CUDA_ARCHITECTURES=52;61-real"
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    expect: pass
