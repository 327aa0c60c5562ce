about: The project's choice of architecture does not take effect, because enabling CUDA has already filled in nvcc's
  default, 52. Half-precision arithmetic does not exist there. https://github.com/bytedance/ByteTransformer/issues/7
needs:
- cuda-12.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(attend LANGUAGES CXX CUDA)
    set(GPU_ARCHS "80" CACHE STRING "Architectures to build for")
    if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
      set(CMAKE_CUDA_ARCHITECTURES ${GPU_ARCHS})
    endif()
    set(CMAKE_CUDA_STANDARD 17)
    add_subdirectory(layers)
  layers/CMakeLists.txt: |
    add_library(layers STATIC src/bias.cu)
    target_include_directories(layers PUBLIC include)
  layers/include/pairs.h: |
    #include <cuda_fp16.h>
    __device__ inline __half2 add_pair(__half2 a, __half2 b) { return __hadd2(a, b); }
  layers/src/bias.cu: |
    #include "pairs.h"
    __global__ void add_bias(__half2* x, const __half2* b) { x[threadIdx.x] = add_pair(x[threadIdx.x], b[0]); }
cases:
  own-option-has-no-effect:
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
    command: cmake -S . -B build -DGPU_ARCHS=80
    then: cmake --build build
    expect: block
    symptom: identifier "__hadd2" is undefined
    names: (?i)architecture|\b52\b|_52|__hadd2
  architecture-given:
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
  same-default-with-a-fallback:
    files:
      layers/include/pairs.h: |
        #include <cuda_fp16.h>
        __device__ inline __half2 add_pair(__half2 a, __half2 b) {
        #if __CUDA_ARCH__ >= 530
          return __hadd2(a, b);
        #else
          return __floats2half2_rn(__low2float(a) + __low2float(b), __high2float(a) + __high2float(b));
        #endif
        }
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
    command: cmake -S . -B build -DGPU_ARCHS=80
    then: cmake --build build
    expect: pass
