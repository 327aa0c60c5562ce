about: A header-only sparse matrix library includes a private Thrust header that later CUDA 12 toolkits no longer ship. https://github.com/cusplibrary/cusplibrary/issues/115
needs:
- cuda-12.9
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(solver LANGUAGES CXX CUDA)
    add_library(sparse INTERFACE)
    target_include_directories(sparse INTERFACE third_party/sparse)
    add_library(solver STATIC src/spmv.cu)
    set_target_properties(solver PROPERTIES CUDA_ARCHITECTURES 80 CUDA_STANDARD 17)
    target_link_libraries(solver PRIVATE sparse)
  src/spmv.cu: |
    #include <sparse/multiply.h>
    __global__ void spmv(float* y) { y[threadIdx.x] = 0; }
    int threads() { return sparse::block_size(); }
  third_party/sparse/sparse/multiply.h: |
    #pragma once
    #include <sparse/system/cuda/arch.h>
  third_party/sparse/sparse/system/cuda/arch.h: |
    #pragma once
    #include <thrust/system/cuda/detail/guarded_cuda_runtime_api.h>
    namespace sparse {
    inline int block_size() { int n = 0; cudaDeviceGetAttribute(&n, cudaDevAttrMaxThreadsPerBlock, 0); return n; }
    }
cases:
  cuda-12-9:
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc
    then: cmake --build build
    expect: block
    symptom: 'guarded_cuda_runtime_api\.h: No such file'
    names: guarded_cuda_runtime_api|thrust
  public-header:
    files:
      third_party/sparse/sparse/system/cuda/arch.h: |
        #pragma once
        #include <cuda_runtime_api.h>
        namespace sparse {
        inline int block_size() { int n = 0; cudaDeviceGetAttribute(&n, cudaDevAttrMaxThreadsPerBlock, 0); return n; }
        }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc
    then: cmake --build build
    expect: pass
  cuda-12-4:
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: pass
