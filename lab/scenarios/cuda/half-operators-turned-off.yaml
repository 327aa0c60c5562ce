about: A define that PyTorch hands on takes away the operators that a kernel uses.
needs:
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(p CXX CUDA)
    add_library(kernels k.cu)
    target_compile_definitions(kernels PRIVATE __CUDA_NO_HALF_OPERATORS__)
cases:
  sum-of-halves:
    files:
      k.cu: |
        #include <cuda_fp16.h>
        __global__ void k(__half* v, int i) { v[0] = v[i + 1] + v[2]; }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: more than one conversion function
    names: -U__CUDA_NO_HALF_OPERATORS__
  undefined-by-a-flag:
    files:
      k.cu: |
        #include <cuda_fp16.h>
        __global__ void k(__half* v, int i) { v[0] = v[i + 1] + v[2]; }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_CUDA_FLAGS=-U__CUDA_NO_HALF_OPERATORS__
    then: cmake --build build
    expect: pass
  undefined-in-the-source:
    files:
      k.cu: |
        #undef __CUDA_NO_HALF_OPERATORS__
        #include <cuda_fp16.h>
        __global__ void k(__half* v, int i) { v[0] = v[i + 1] + v[2]; }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  own-operator:
    files:
      k.cu: |
        #include <cuda_fp16.h>
        __device__ __half operator+(__half a, __half b) { return __hadd(a, b); }
        __global__ void k(__half* v, int i) { v[0] = v[i + 1] + v[2]; }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  pointers-and-casts:
    files:
      k.cu: |
        #include <cuda_fp16.h>
        __global__ void k(__half* a, __half* b, float* f, long* n) {
          n[0] = a - b;
          f[0] = (float)a[0] + (float)b[0];
        }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  difference-of-two-rows:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
        set_target_properties(k PROPERTIES CUDA_ARCHITECTURES 75)
        target_compile_options(k PRIVATE -D__CUDA_NO_HALF_OPERATORS__)
      k.cu: |
        #include <cuda_fp16.h>
        __global__ void k(half** v, long* n) { *n = v[1] - v[0]; }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc
    then: cmake --build build
    expect: pass
