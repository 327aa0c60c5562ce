about: A source uses what CUDA 13's Thrust and CUB have dropped, or an algorithm whose header it does not include.
needs:
- cuda-12.9
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.23)
    project(demo CXX CUDA)
    add_library(demo demo.cu)
cases:
  sort:
    files:
      demo.cu: |
        #include <thrust/device_vector.h>
        void order(thrust::device_vector<int>& v) { thrust::sort(v.begin(), v.end()); }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: has no member "sort"
    names: thrust/sort.h
  sort-with-its-header:
    files:
      demo.cu: |
        #include <thrust/device_vector.h>
        #include <thrust/sort.h>
        void order(thrust::device_vector<int>& v) { thrust::sort(v.begin(), v.end()); }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  brought-by-another-header:
    files:
      demo.cu: |
        #include <thrust/unique.h>
        #include <thrust/device_vector.h>
        int ones(thrust::device_vector<int>& v) { return thrust::count(v.begin(), v.end(), 1); }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  dropped-operator:
    files:
      demo.cu: |
        #include <cub/thread/thread_operators.cuh>
        __global__ void add(int* v) { *v = cub::Sum()(v[1], v[2]); }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: has no member "Sum"
    names: cub::Sum
  operator-under-12:
    files:
      demo.cu: |
        #include <cub/thread/thread_operators.cuh>
        __global__ void add(int* v) { *v = cub::Sum()(v[1], v[2]); }
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  own-stand-in:
    files:
      demo.cu: |
        #include <cub/thread/thread_operators.cuh>
        namespace cub { using Sum = cuda::std::plus<>; }
        __global__ void add(int* v) { *v = cub::Sum()(v[1], v[2]); }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  dropped-base:
    files:
      demo.cu: |
        #include <thrust/functional.h>
        struct Twice : thrust::unary_function<int, int> {};
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unary_function
    names: unary_function
  base-under-12:
    files:
      demo.cu: |
        #include <thrust/functional.h>
        struct Twice : thrust::unary_function<int, int> {};
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
