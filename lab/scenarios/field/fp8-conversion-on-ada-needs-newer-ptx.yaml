about: An FP8 conversion is compiled for sm_89 by a toolkit whose PTX version is below 8.1, where that instruction exists
  only from sm_90. https://github.com/ggml-org/llama.cpp/issues/22069
needs:
- cuda-12.0
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tinyllm C CXX)
    option(GGML_CUDA "CUDA backend" OFF)
    if(GGML_CUDA)
      add_subdirectory(ggml-cuda)
    endif()
  ggml-cuda/CMakeLists.txt: |
    if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
      set(CMAKE_CUDA_ARCHITECTURES "61-virtual;75-virtual;86-real;89-real")
    endif()
    enable_language(CUDA)
    file(GLOB GGML_SOURCES_CUDA "*.cu")
    add_library(ggml-cuda ${GGML_SOURCES_CUDA})
    target_compile_options(ggml-cuda PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:-use_fast_math;-extended-lambda>")
  ggml-cuda/convert.cu: |
    __global__ void widen_scales(const unsigned short* in, unsigned* out) {
    #if __CUDA_ARCH__ >= 890
      unsigned pair;
      asm("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(pair) : "h"(in[threadIdx.x]));
      out[threadIdx.x] = pair;
    #else
      out[threadIdx.x] = unsigned(in[threadIdx.x]) << 7;
    #endif
    }
cases:
  ada-with-12.0:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build -DGGML_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=89
    then: cmake --build build
    expect: block
    symptom: e4m3x2.*requires
    names: (?i)e4m3|fp8|sm_89|PTX ISA|compute_89|architecture 89
  ada-with-12.4:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DGGML_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=89
    then: cmake --build build
    expect: pass
  hopper-with-12.0:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build -DGGML_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=90
    then: cmake --build build
    expect: pass
