about: clang compiles the CUDA sources, and is older than the architecture or the toolkit.
needs:
- debian
- cuda-12.0
files:
  k.cu: |
    __global__ void k() {}
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(p CXX CUDA)
    add_library(kernels k.cu)
setup: |
  # clang wants the layout of NVIDIA's installer, and a header of cuRAND that it does not use.
  mkdir -p ~/cuda/{bin,include} && cd ~/cuda
  cp "$LAB"/cuda-12.0/bin/nvcc bin && echo 'TOP = $(_HERE_)/..' > bin/nvcc.profile
  ln -s "$LAB"/cuda-12.0/bin/{ptxas,fatbinary,nvlink} bin
  ln -s "$LAB"/cuda-12.0/targets/x86_64-linux/include/* include
  ln -s "$LAB"/cuda-12.0/targets/x86_64-linux/lib lib64
  ln -s "$LAB"/cuda-12.0/nvvm nvvm
  touch include/curand_mtgp32_kernel.h
cases:
  architecture-too-new:
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=clang++-14 -DCUDAToolkit_ROOT=$HOME/cuda -DCMAKE_CUDA_ARCHITECTURES=90
    then: cmake --build build
    expect: block
    symptom: _CMAKE_CUDA_WHOLE_FLAG
    names: architecture 90
  toolkit-too-new:
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=clang++-14 -DCUDAToolkit_ROOT=$HOME/cuda -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: _CMAKE_CUDA_WHOLE_FLAG
    names: too old for the CUDA toolkit
  newer-clang:
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=clang++-19 -DCUDAToolkit_ROOT=$HOME/cuda -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
