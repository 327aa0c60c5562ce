about: A benchmark suite declares texture references, which CUDA 12 removed. https://github.com/utcs-scea/altis/issues/24
needs:
- cuda-12.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(gpubench LANGUAGES CXX CUDA)
    add_subdirectory(src/level0)
  src/level0/CMakeLists.txt: |
    add_library(devicememory STATIC DeviceMemory.cu)
  src/level0/DeviceMemory.cu: |
    #include <cuda_runtime.h>
    texture<float4, 2, cudaReadModeElementType> image;
    __global__ void read_texels(float* out) { out[threadIdx.x] = tex2D(image, threadIdx.x, 0).x; }
cases:
  texture-reference:
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.0/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: texture is not a template
    names: texture
  texture-object:
    files:
      src/level0/DeviceMemory.cu: |
        #include <cuda_runtime.h>
        __global__ void read_texels(cudaTextureObject_t image, float* out) { out[threadIdx.x] = tex2D<float4>(image, threadIdx.x, 0).x; }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.0/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  references-only-before-12:
    files:
      src/level0/DeviceMemory.cu: |
        #include <cuda_runtime.h>
        #if CUDART_VERSION < 12000
        texture<float4, 2, cudaReadModeElementType> image;
        __global__ void read_texels(float* out) { out[threadIdx.x] = tex2D(image, threadIdx.x, 0).x; }
        #else
        __global__ void read_texels(cudaTextureObject_t image, float* out) { out[threadIdx.x] = tex2D<float4>(image, threadIdx.x, 0).x; }
        #endif
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.0/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
