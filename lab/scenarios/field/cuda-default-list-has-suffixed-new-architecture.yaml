about: The outer project's default architecture list ends with a suffixed architecture that is newer than the installed
  nvcc; a bundled library enables CUDA. https://github.com/ServeurpersoCom/acestep.cpp/issues/11
needs:
- cuda-12.4
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(songgen CXX)
    if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
      set(CMAKE_CUDA_ARCHITECTURES "86-real;121a-real")
    endif()
    add_subdirectory(tensor)
  tensor/CMakeLists.txt: |
    option(TENSOR_CUDA "GPU backend" OFF)
    if(TENSOR_CUDA)
      enable_language(CUDA)
      file(GLOB kernels "*.cu")
      add_library(tensor STATIC ${kernels})
    endif()
  tensor/scale.cu: |
    __global__ void scale(float* x) { x[threadIdx.x] *= 2.0f; }
cases:
  toolkit-12.4:
    command: cmake -S . -B build -DTENSOR_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_121a'
    names: '121'
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
  fixed:
    command: cmake -S . -B build -DTENSOR_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=86
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
  cudacxx-names-a-newer-toolkit:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DTENSOR_CUDA=ON
    then: cmake --build build
    expect: pass
