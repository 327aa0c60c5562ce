about: The toolkit is installed, but its bin folder is not on PATH, and CUDA_HOME, which the user has set, is not read by
  CMake. https://github.com/mlverse/cuda.ml/issues/116
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(gpuml LANGUAGES CXX CUDA)
    add_library(gpuml STATIC src/fit.cu)
    set_target_properties(gpuml PROPERTIES CUDA_ARCHITECTURES 75)
  src/fit.cu: |
    __global__ void step(float* x) { *x += 1; }
cases:
  not-on-path:
    env:
      PATH: /usr/bin:/bin
      CUDA_HOME: $LAB/cuda-12.4
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No CMAKE_CUDA_COMPILER|Failed to find nvcc|Failed to detect a default CUDA
    names: nvcc|CUDA_COMPILER|CUDACXX
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:/usr/bin:/bin
      CUDA_HOME: $LAB/cuda-12.4
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  named-by-cudacxx:
    env:
      PATH: /usr/bin:/bin
      CUDA_HOME: $LAB/cuda-12.4
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
