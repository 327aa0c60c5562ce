about: A kernel adds doubles atomically, which needs architecture 60. The build ends up with nvcc's default of 52. https://github.com/tum-vision/tandem/issues/11
needs:
- cuda-12.4
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(densemap CXX)
    add_subdirectory(libs/tracker)
  libs/tracker/CMakeLists.txt: |
    project(gpu_tracker CUDA)
    if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
      set(CMAKE_CUDA_ARCHITECTURES 75)
    endif()
    add_library(gpu_tracker STATIC src/residual.cu)
  libs/tracker/src/residual.cu: |
    template <typename Sum>
    __global__ void accumulate(const float* r, Sum* total) {
      const Sum part = r[threadIdx.x];
      atomicAdd(total, part);
    }
    void launch(const float* r, double* total) { accumulate<double><<<1, 128>>>(r, total); }
cases:
  fails:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: no instance of overloaded function "atomicAdd"
    names: atomicAdd|architecture|(sm|compute)_?(52|60)
  fixed:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  near-miss-cuda-13-defaults-to-75:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
