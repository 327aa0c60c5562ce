about: A project's macro expands to, or wraps, a call that the GPU architecture or the toolkit lacks.
needs:
- cuda-12.4
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(app CUDA)
    add_library(app app.cu)
  warp.cuh: |
    #pragma once
    #define SHUFFLE_DOWN(v, lanes) __shfl_down(v, lanes)
  app.cu: |
    #include "warp.cuh"
    __global__ void sum(int* v) { *v += SHUFFLE_DOWN(*v, 16); }
cases:
  shuffle:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: __shfl_down
    names: __shfl_down
  shuffle-before-volta:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=61
    then: cmake --build build
    expect: pass
  shuffle-chosen-by-release:
    files:
      warp.cuh: |
        #if CUDART_VERSION >= 9000
        #define SHUFFLE_DOWN(v, lanes) __shfl_down_sync(~0u, v, lanes)
        #else
        #define SHUFFLE_DOWN(v, lanes) __shfl_down(v, lanes)
        #endif
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  shuffle-chosen-by-the-drivers-header:
    files:
      warp.cuh: |
        #include <cuda.h>
        #if CUDA_VERSION >= 9000
        #define SHUFFLE_DOWN(v, lanes) __shfl_down_sync(~0u, v, lanes)
        #else
        #define SHUFFLE_DOWN(v, lanes) __shfl_down(v, lanes)
        #endif
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  shuffle-chosen-by-architecture:
    files:
      warp.cuh: |
        #if __CUDA_ARCH__ >= 700
        #define SHUFFLE_DOWN(v, lanes) __shfl_down_sync(~0u, v, lanes)
        #else
        #define SHUFFLE_DOWN(v, lanes) __shfl_down(v, lanes)
        #endif
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  vote-is-switched-off:
    files:
      app.cu: |
        #define VOTE(on, v) ((on) ? __ballot(v) : 0)
        __global__ void k(int* v) { *v = VOTE(0, *v); }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  dot-product:
    files:
      app.cu: |
        #define DOT(a, b) __dp4a(a, b, 0)
        __global__ void k(int* v) { *v = DOT(v[1], v[2]); }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build
    expect: block
    symptom: __dp4a
    names: __dp4a
  checked-call:
    files:
      app.cu: |
        #include <cstdio>
        #define gpuCheck(call) { report((call), __FILE__, __LINE__); }
        void report(cudaError_t, const char*, int);
        void finish() { gpuCheck(cudaThreadSynchronize()); }
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: cudaThreadSynchronize
    names: cudaThreadSynchronize
  checked-call-in-12:
    files:
      app.cu: |
        #include <cstdio>
        #define gpuCheck(call) { report((call), __FILE__, __LINE__); }
        void report(cudaError_t, const char*, int);
        void finish() { gpuCheck(cudaThreadSynchronize()); }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  call-in-a-check:
    files:
      app.cu: |
        #include <cstdlib>
        #define CHECK_KERNEL() do { if (cudaThreadSynchronize() != cudaSuccess) exit(1); } while (0)
        void finish() { CHECK_KERNEL(); }
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: cudaThreadSynchronize
    names: cudaThreadSynchronize
  old-name-is-mapped:
    files:
      app.cu: |
        #define cudaThreadSynchronize cudaDeviceSynchronize
        #include <cstdio>
        #define gpuCheck(call) { report((call), __FILE__, __LINE__); }
        void report(cudaError_t, const char*, int);
        void finish() { gpuCheck(cudaThreadSynchronize()); }
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
