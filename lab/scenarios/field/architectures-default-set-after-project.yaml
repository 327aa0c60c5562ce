about: An inference runtime supplies its default architectures after project(), by which time CMake has cached nvcc's own
  default, sm_52. Its tensor-core kernels do not exist below sm_70. https://github.com/gittensor-ai-lab/sparkinfer/pull/718
needs:
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.24)
    project(tinyinfer LANGUAGES CXX CUDA)
    if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
      set(CMAKE_CUDA_ARCHITECTURES 89 90)
    endif()
    set(CMAKE_CUDA_STANDARD 17)
    add_subdirectory(kernels)
  kernels/CMakeLists.txt: |
    add_library(ti_kernels STATIC tile_gemm.cu)
  kernels/tile_gemm.cu: |
    #include <mma.h>
    namespace wm = nvcuda::wmma;
    __global__ void clear_tile(float* out) {
      wm::fragment<wm::accumulator, 16, 16, 16, float> acc;
      wm::fill_fragment(acc, 0.f);
      wm::store_matrix_sync(out, acc, 16, wm::mem_row_major);
    }
cases:
  default-too-late:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'tile_gemm\.cu\(\d+\): error'
    names: (?i)CUDA_ARCHITECTURES|(sm|compute)_?(52|70)|wmma
  default-before-project:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
          set(CMAKE_CUDA_ARCHITECTURES 89 90)
        endif()
        project(tinyinfer LANGUAGES CXX CUDA)
        set(CMAKE_CUDA_STANDARD 17)
        add_subdirectory(kernels)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  architectures-from-environment:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
      CUDAARCHS: '89'
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
