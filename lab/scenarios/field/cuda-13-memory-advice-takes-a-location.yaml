about: A bundled loop library gives cudaMemAdvise a device number. From CUDA 13 that function takes a location structure. https://github.com/llnl/RAJA/issues/1958
needs:
- cuda-12.9
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.23)
    project(solver LANGUAGES CXX CUDA)
    set(CMAKE_CXX_STANDARD 17)
    add_subdirectory(external/loops)
    add_library(solver src/solver.cu)
    target_link_libraries(solver PRIVATE loops)
  external/loops/CMakeLists.txt: |
    add_library(loops INTERFACE)
    target_include_directories(loops INTERFACE include)
  external/loops/include/loops/pool.hpp: |
    #pragma once
    #include <cuda_runtime.h>
    namespace loops {
    inline void* managed_block(size_t bytes) {
      int gpu = 0;
      cudaGetDevice(&gpu);
      void* block = nullptr;
      cudaMallocManaged(&block, bytes);
      cudaMemAdvise(block, bytes, cudaMemAdviseSetPreferredLocation, gpu);
      return block;
    }
    }
  src/solver.cu: |
    #include <loops/pool.hpp>
    void* workspace() { return loops::managed_block(4096); }
cases:
  cuda-13:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: block
    symptom: convert from "int" to "cudaMemLocation"
    names: cudaMemAdvise|cudaMemLocation
  guarded-by-version:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    files:
      external/loops/include/loops/pool.hpp: |
        #pragma once
        #include <cuda_runtime.h>
        namespace loops {
        inline void* managed_block(size_t bytes) {
          int gpu = 0;
          cudaGetDevice(&gpu);
          void* block = nullptr;
          cudaMallocManaged(&block, bytes);
        #if CUDART_VERSION >= 13000
          cudaMemAdvise(block, bytes, cudaMemAdviseSetPreferredLocation, cudaMemLocation{cudaMemLocationTypeDevice, gpu});
        #else
          cudaMemAdvise(block, bytes, cudaMemAdviseSetPreferredLocation, gpu);
        #endif
          return block;
        }
        }
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
  cuda-12:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
