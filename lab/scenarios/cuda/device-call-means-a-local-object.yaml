about: The kernel calls a local function object that is named like another source's device function.
needs:
- cuda-12.4
cases:
  functor:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(app STATIC k.cu t.cu)
      k.cu: |
        namespace a { __device__ int twice(int); }
        namespace b { struct Twice { __device__ int operator()(int n) const { return 2 * n; } }; }
        __global__ void k(int* v) { b::Twice twice; *v = twice(*v); }
      t.cu: |
        namespace a {
        __device__ int twice(int n) { return 2 * n; }
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
