about: The environment holds a toolkit that accepts the chosen GCC, but an older nvcc comes first on PATH and refuses it. Versions are
  moved to the lab's. https://github.com/darglein/ADOP/issues/37
needs:
- cuda-12.0
- cuda-12.4
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(pointrender LANGUAGES CXX CUDA)
    set(CMAKE_CUDA_STANDARD 17)
    add_library(raster STATIC raster.cu)
    set_target_properties(raster PROPERTIES CUDA_ARCHITECTURES 75)
  raster.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CXX: $LAB/gcc-13/bin/g++
      CUDAHOSTCXX: $LAB/gcc-13/bin/g++
      CONDA_PREFIX: $LAB/cuda-12.4
      PATH: $LAB/cuda-12.0/bin:$LAB/cuda-12.4/bin:$PATH
    expect: block
    symptom: unsupported\s+GNU\s+version
    names: gcc|g\+\+|host.compiler|12\.0
  fixed:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CXX: $LAB/gcc-13/bin/g++
      CUDAHOSTCXX: $LAB/gcc-13/bin/g++
      CONDA_PREFIX: $LAB/cuda-12.4
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.0/bin:$PATH
    expect: pass
  cudacxx-beats-path:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CXX: $LAB/gcc-13/bin/g++
      CUDAHOSTCXX: $LAB/gcc-13/bin/g++
      CONDA_PREFIX: $LAB/cuda-12.4
      PATH: $LAB/cuda-12.0/bin:$LAB/cuda-12.4/bin:$PATH
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    expect: pass
