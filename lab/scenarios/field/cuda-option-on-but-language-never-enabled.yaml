about: The CUDA option is on, but the check for a usable CUDA compiler fails quietly (here nvcc refuses its host
  compiler). A library of only .cu files is then left with no language. https://github.com/root-project/root/pull/23097
needs:
- cuda-12.0
- cuda-12.4
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(fitkit CXX)
    option(cuda "Evaluate likelihoods on the GPU" OFF)
    include(cmake/Languages.cmake)
    add_subdirectory(batch)
  cmake/Languages.cmake: |
    if(cuda)
      include(CheckLanguage)
      check_language(CUDA)
      if(CMAKE_CUDA_COMPILER)
        set(CMAKE_CUDA_ARCHITECTURES 80)
        enable_language(CUDA)
      endif()
    endif()
  batch/CMakeLists.txt: |
    add_library(batch_cpu SHARED gauss.cpp)
    if(cuda)
      add_library(batch_gpu SHARED gauss.cu)
    endif()
  batch/gauss.cpp: |
    double exponent(double x) { return -x * x / 2; }
  batch/gauss.cu: |
    __global__ void gauss(float* v, int n) {
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n) v[i] *= 0.5f;
    }
cases:
  no-usable-compiler:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
      CUDAHOSTCXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build -Dcuda=ON
    then: cmake --build build
    expect: block
    symptom: (?i)can ?not determine link(er)? language
    names: (?i)gcc|g\+\+|host.compiler|link(er)? language|enable_language|not enabled|check_language
  usable-compiler:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CUDAHOSTCXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build -Dcuda=ON
    then: cmake --build build
    expect: pass
  library-is-skipped-too:
    may_warn: true
    files:
      batch/CMakeLists.txt: |
        add_library(batch_cpu SHARED gauss.cpp)
        if(cuda AND CMAKE_CUDA_COMPILER)
          add_library(batch_gpu SHARED gauss.cu)
        endif()
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
      CUDAHOSTCXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build -Dcuda=ON
    then: cmake --build build
    expect: pass
