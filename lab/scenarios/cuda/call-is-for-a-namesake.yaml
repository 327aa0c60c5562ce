about: A call looks like one of another source's device function, or like an old form of the toolkit's, and is neither.
needs:
- cuda-12.4
- cuda-13.0
cases:
  cg-reduce:
    files:
      u.cuh: |
        #pragma once
        namespace app { __device__ float reduce(float v); }
      u.cu: |
        #include "u.cuh"
        namespace app {
        __device__ float reduce(float v) { return v; }
        }
      k.cu: |
        #include "u.cuh"
        #include <cooperative_groups.h>
        #include <cooperative_groups/reduce.h>
        namespace cg = cooperative_groups;
        __global__ void k(float* p){ auto t = cg::tiled_partition<32>(cg::this_thread_block()); *p = cg::reduce(t, *p, cg::plus<float>()); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.23)
        project(demo CXX CUDA)
        add_library(demo u.cu k.cu)
        target_include_directories(demo PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
  other-ns-functor:
    files:
      u.cuh: |
        #pragma once
        namespace a { __device__ float mix(float); }
        namespace b { struct mix { float v; mix() = default; }; }
      u.cu: |
        #include "u.cuh"
        namespace a {
        __device__ float mix(float v) { return v; }
        }
      k.cu: |
        #include "u.cuh"
        __global__ void k(float* p){ *p = b::mix().v; }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.23)
        project(demo CXX CUDA)
        add_library(demo u.cu k.cu)
        target_include_directories(demo PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
  cuew:
    files:
      a.cpp: |
        typedef int tcuCtxCreate(void**,unsigned,int);
        extern tcuCtxCreate *cuCtxCreate;
        void f(){ void* c; cuCtxCreate(&c,0,0); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.23)
        project(demo CXX CUDA)
        add_library(demo a.cpp)
        target_include_directories(demo PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
  loader-pointer:
    files:
      a.cpp: |
        #include <cuda.h>
        typedef CUresult (*Fn)(CUcontext*,unsigned,CUdevice);
        namespace dyn { Fn cuCtxCreate;
        void f(){ CUcontext c; cuCtxCreate(&c,0,0); } }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.23)
        project(demo CXX CUDA)
        add_library(demo a.cpp)
        target_include_directories(demo PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
  arg-macro:
    files:
      a.cpp: |
        #include <cuda.h>
        #define CU_CTX_FLAGS nullptr, 0
        void f(){ CUcontext c; cuCtxCreate(&c,CU_CTX_FLAGS,0); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.23)
        project(demo CXX CUDA)
        add_library(demo a.cpp)
        target_include_directories(demo PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
  arg-suffix-macro:
    files:
      a.cpp: |
        #include <cuda_runtime.h>
        #define EDGE_DATA , nullptr
        void f(cudaGraph_t g){ size_t n; cudaGraphGetEdges(g,nullptr,nullptr EDGE_DATA,&n); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.23)
        project(demo CXX CUDA)
        add_library(demo a.cpp)
        target_include_directories(demo PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
