about: A kernel calls a __device__ function that is defined in another .cu file, and the target is not built with relocatable
  device code.
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(lumen LANGUAGES CXX CUDA)
    set(CMAKE_CUDA_STANDARD 17)
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_library(lumen_kernels STATIC shade.cu bsdf.cu)
    set_target_properties(lumen_kernels PROPERTIES CUDA_ARCHITECTURES 75 POSITION_INDEPENDENT_CODE ON)
    target_compile_options(lumen_kernels PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-lineinfo>)
  src/bsdf.cuh: |
    #pragma once
    namespace lumen {
    __device__ float fresnel(float cos_theta, float f0);
    }
  src/bsdf.cu: |
    #include "bsdf.cuh"

    namespace lumen {
    __device__ float fresnel(float cos_theta, float f0) {
      const float m = 1.f - fminf(fmaxf(cos_theta, 0.f), 1.f);
      return f0 + (1.f - f0) * m * m * m * m * m;
    }
    }  // namespace lumen
  src/shade.cu: |
    #include "bsdf.cuh"

    __global__ void shade(const float* cosines, float* radiance, int n) {
      const int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n) radiance[i] *= lumen::fresnel(cosines[i], 0.04f);
    }
cases:
  whole-program-mode:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unresolved extern function
    names: SEPARABLE_COMPILATION|rdc|relocatable|fresnel
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_SEPARABLE_COMPILATION=ON
    then: cmake --build build
    expect: pass
  definition-is-included:
    files:
      src/CMakeLists.txt: |
        add_library(lumen_kernels STATIC shade.cu)
        set_target_properties(lumen_kernels PROPERTIES CUDA_ARCHITECTURES 75 POSITION_INDEPENDENT_CODE ON)
        target_compile_options(lumen_kernels PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-lineinfo>)
      src/shade.cu: |
        #include "bsdf.cu"

        __global__ void shade(const float* cosines, float* radiance, int n) {
          const int i = blockIdx.x * blockDim.x + threadIdx.x;
          if (i < n) radiance[i] *= lumen::fresnel(cosines[i], 0.04f);
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
