about: A project carries an old copy of CUB, which defines two namespace macros and then includes the toolkit's Thrust. The toolkit's
  own CUB, reached through Thrust, refuses those macros without a third. https://github.com/3dem/relion/issues/871
needs:
- cuda-12.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(cryomap C CXX)
    option(WITH_CUDA "GPU acceleration" ON)
    add_library(cryo src/map.cpp)
    if(WITH_CUDA)
      find_package(CUDA REQUIRED)
      set(CUDA_NVCC_FLAGS -arch=sm_86 -std=c++14)
      cuda_add_library(cryo_gpu src/gpu/plan.cu)
    endif()
  src/map.cpp: |
    int map_size() { return 64; }
  src/gpu/plan.cu: |
    #include "cub/index_iterator.cuh"
    __global__ void clear(int* v) { v[threadIdx.x] = 0; }
  src/gpu/cub/index_iterator.cuh: |
    // Stand-in for a copy of CUB from before it carried a version number.
    #pragma once
    #include "util_namespace.cuh"
    #include <thrust/iterator/iterator_facade.h>
    namespace cub { struct IndexIterator { int at; }; }
  src/gpu/cub/util_namespace.cuh: |
    #pragma once
    #define CUB_NS_PREFIX
    #define CUB_NS_POSTFIX
cases:
  bundled-copy:
    env:
      CUDA_INC_PATH: $LAB/cuda-12.0/targets/x86_64-linux
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.0
    then: cmake --build build
    expect: block
    symptom: CUB requires a definition of CUB_NS_QUALIFIER
    names: (?i)\bcub\b|CUB_NS_
  toolkits-copy:
    env:
      CUDA_INC_PATH: $LAB/cuda-12.0/targets/x86_64-linux
    files:
      src/gpu/plan.cu: |
        #include <cub/iterator/arg_index_input_iterator.cuh>
        __global__ void clear(int* v) { v[threadIdx.x] = 0; }
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.0
    then: cmake --build build
    expect: pass
  third-macro-defined:
    env:
      CUDA_INC_PATH: $LAB/cuda-12.0/targets/x86_64-linux
    files:
      src/gpu/cub/util_namespace.cuh: |
        #pragma once
        #define CUB_NS_PREFIX
        #define CUB_NS_POSTFIX
        #define CUB_NS_QUALIFIER ::cub
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.0
    then: cmake --build build
    expect: pass
