about: nvcc's host is a C driver, so CMake links a CUDA program without the C++ library.
needs:
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CUDA)
    add_executable(app main.cu)
  main.cu: |
    #include <iostream>
    int main() { std::cout << "ready\n"; }
cases:
  numbered-gcc:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_CUDA_HOST_COMPILER=/usr/bin/gcc-11
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: HOST_COMPILER
  numbered-cxx-driver:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_CUDA_HOST_COMPILER=/usr/bin/g++-11
    then: cmake --build build
    expect: pass
  plain-gcc-is-swapped:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_CUDA_HOST_COMPILER=/usr/bin/gcc
    then: cmake --build build
    expect: pass
