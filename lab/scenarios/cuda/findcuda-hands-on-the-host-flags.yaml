about: FindCUDA gives nvcc the C++ flags, unless it is told not to.
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    find_package(CUDA REQUIRED)
    cuda_add_library(kernels kernel.cu)
  kernel.cu: |
    #include <tiles.h>
    __global__ void step() {}
  extra/tiles.h: ''
cases:
  not-handed-on:
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-I$PROJECT/extra -DCUDA_PROPAGATE_HOST_FLAGS=OFF
    then: cmake --build build
    expect: block
    symptom: tiles.h
    names: tiles.h
  handed-on:
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-I$PROJECT/extra
    then: cmake --build build
    expect: pass
  as-a-system-folder:
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CXX_FLAGS=-isystem $PROJECT/extra"
    then: cmake --build build
    expect: pass
