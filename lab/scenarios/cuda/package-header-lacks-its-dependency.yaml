about: Under nvcc a package's header includes one of another package, which is not on the include path.
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX CUDA)
    add_library(kernels STATIC kernel.cu)
    target_include_directories(kernels SYSTEM PRIVATE $ENV{HOME}/sdk/include ${MORE})
  kernel.cu: |
    #include <grid/grid.h>
    __global__ void step() {}
setup: |
  mkdir -p ~/sdk/include/grid ~/extra/include/simd
  printf '#pragma once\n#ifdef __CUDACC__\n#include <simd/lanes.h>\n#endif\n' > ~/sdk/include/grid/grid.h
  printf '#ifndef __launch_bounds__\n#error for nvcc only\n#endif\n' > ~/sdk/include/grid/launch.h
  touch ~/extra/include/simd/lanes.h
cases:
  not-on-the-path:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: simd/lanes.h
    names: simd/lanes.h
  on-the-path:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75 -DMORE=$HOME/extra/include
    then: cmake --build build
    expect: pass
  through-the-host-flags:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_CUDA_FLAGS=-Xcompiler=-I$HOME/extra/include
    then: cmake --build build
    expect: pass
  asks-for-a-macro-of-the-toolkit:
    files:
      kernel.cu: |
        #include <grid/launch.h>
        __global__ void step() {}
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
