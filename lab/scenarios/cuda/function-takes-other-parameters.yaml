about: CUDA 13 gave some functions a location for a GPU's number, or one more parameter.
needs:
- cuda-12.9
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.23)
    project(demo CXX CUDA)
    add_library(demo demo.cu)
cases:
  prefetch:
    files:
      demo.cu: |
        #include <cuda_runtime.h>
        void move(float* data, int gpu, cudaStream_t stream) { cudaMemPrefetchAsync(data, 64, gpu, stream); }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: cudaMemLocation
    names: cudaMemPrefetchAsync
  prefetch-under-12:
    files:
      demo.cu: |
        #include <cuda_runtime.h>
        void move(float* data, int gpu, cudaStream_t stream) { cudaMemPrefetchAsync(data, 64, gpu, stream); }
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  prefetch-to-a-location:
    files:
      demo.cu: |
        #include <cuda_runtime.h>
        void move(float* data, cudaMemLocation place) { cudaMemPrefetchAsync(data, 64, place, 0); }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  own-overload:
    files:
      demo.cu: |
        #include <cuda_runtime.h>
        inline void cudaMemPrefetchAsync(void*, size_t, int, cudaStream_t) {}
        void move(float* data, int gpu, cudaStream_t stream) { cudaMemPrefetchAsync(data, 64, gpu, stream); }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  context:
    files:
      demo.cu: |
        #include <cuda.h>
        void open(CUcontext* context, CUdevice gpu) { cuCtxCreate(context, 0, gpu); }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: too few arguments
    names: cuCtxCreate
  context-with-parameters:
    files:
      demo.cu: |
        #include <cuda.h>
        void open(CUcontext* context, CUdevice gpu) { cuCtxCreate(context, nullptr, 0, gpu); }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  graph:
    files:
      demo.cu: |
        #include <cuda_runtime.h>
        void count(cudaGraph_t graph, size_t* n) { cudaGraphGetEdges(graph, nullptr, nullptr, n); }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: too few arguments|incompatible
    names: cudaGraphGetEdges
  dependencies:
    files:
      demo.cu: |
        #include <cuda_runtime.h>
        void link(cudaGraph_t graph, cudaGraphNode_t* nodes) { cudaGraphAddDependencies(graph, nodes, nodes + 1, 1); }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: too few arguments|incompatible
    names: cudaGraphAddDependencies
