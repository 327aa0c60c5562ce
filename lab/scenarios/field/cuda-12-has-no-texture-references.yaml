about: An image library declares texture references in a header, and the toolkit on the machine is CUDA 12, which removed
  them. After https://github.com/OpenPPL/ppl.cv/issues/132
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES CXX CUDA)
    add_library(imaging STATIC rotate.cu)
  sample.cuh: |
    texture<float, 2, cudaReadModeElementType> source;
    __device__ inline float sample(cudaTextureObject_t, float x, float y) { return tex2D(source, x, y); }
  rotate.cu: |
    #include "sample.cuh"
    __global__ void rotate(cudaTextureObject_t t, float *out) { out[threadIdx.x] = sample(t, threadIdx.x, 0.5f); }
cases:
  references:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: texture is not a template
    names: texture
  objects:
    files:
      sample.cuh: |
        __device__ inline float sample(cudaTextureObject_t t, float x, float y) { return tex2D<float>(t, x, y); }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  references-only-before-12:
    files:
      sample.cuh: |
        #if CUDART_VERSION < 12000
        texture<float, 2, cudaReadModeElementType> source;
        __device__ inline float sample(cudaTextureObject_t, float x, float y) { return tex2D(source, x, y); }
        #else
        __device__ inline float sample(cudaTextureObject_t t, float x, float y) { return tex2D<float>(t, x, y); }
        #endif
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
