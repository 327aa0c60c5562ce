about: A kernel calls cudaDeviceSynchronize, which CUDA 12 took out of device code.
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(p CXX CUDA)
    add_library(kernels k.cu)
    set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
cases:
  in-a-kernel:
    files:
      k.cu: |
        __global__ void k() { cudaDeviceSynchronize(); }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: calling a __host__ function
    names: in a kernel
  on-the-host:
    files:
      k.cu: |
        __global__ void k() {}
        void run() { k<<<1, 1>>>(); cudaDeviceSynchronize(); }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  old-interface-is-forced:
    files:
      k.cu: |
        __global__ void k() { cudaDeviceSynchronize(); }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_CUDA_FLAGS=-DCUDA_FORCE_CDP1_IF_SUPPORTED
    then: cmake --build build
    expect: pass
