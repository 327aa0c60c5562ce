about: The user wrote an architecture number that no toolkit knows above project(). It hides the valid one on the command
  line, and compiler detection fails. https://github.com/bycloudai/instant-ngp-Windows/issues/4
needs:
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    set(CMAKE_CUDA_ARCHITECTURES 48)
    project(fields LANGUAGES CXX CUDA)
    add_library(fields STATIC fields.cu)
  fields.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
cases:
  arch-48:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=61
    then: cmake --build build
    expect: block
    symptom: compute_48|must\s+be\s+valid
    names: 48|architecture
  arch-61:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        set(CMAKE_CUDA_ARCHITECTURES 61)
        project(fields LANGUAGES CXX CUDA)
        add_library(fields STATIC fields.cu)
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=61
    then: cmake --build build
    expect: pass
  48-is-only-a-fallback:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
          set(CMAKE_CUDA_ARCHITECTURES 48)
        endif()
        project(fields LANGUAGES CXX CUDA)
        add_library(fields STATIC fields.cu)
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=86
    then: cmake --build build
    expect: pass
