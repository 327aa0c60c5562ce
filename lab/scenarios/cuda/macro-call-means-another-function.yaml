about: A macro calls a name that a header or another macro has given a meaning of its own.
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(app CUDA)
    add_library(app app.cu)
cases:
  std-is-an-alias-from-a-header:
    files:
      app.cu: |
        #include "n.cuh"
        namespace app {
        #define TOP std::numeric_limits<int>::max()
        __global__ void k(int* v) {
          *v = TOP;
        }
        }
      n.cuh: |
        #include <cuda/std/limits>
        namespace app { namespace std = ::cuda::std; }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75"
    then: cmake --build build
    expect: pass
  replacement-is-named-by-pasting:
    files:
      app.cu: |
        #define OLD_SHUFFLE(s) __device__ inline int __shfl##s(int v, int n) { return __shfl##s##_sync(~0u, v, n); }
        OLD_SHUFFLE(_down)
        #define DOWN(v) __shfl_down(v, 1)
        __global__ void k(int* v) {
          *v = DOWN(*v);
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75"
    then: cmake --build build
    expect: pass
