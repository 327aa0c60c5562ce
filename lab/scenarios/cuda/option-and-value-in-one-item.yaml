about: An option and its value are quoted together, so that nvcc gets them as one argument.
needs: [cuda-12.4]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(scale LANGUAGES CXX CUDA)
    add_library(scale scale.cu)
    include(options.cmake)
  options.cmake: |
    target_compile_options(scale PRIVATE "-gencode arch=compute_75,code=sm_75")
  scale.cu: |
    __global__ void scale(float* x) { x[threadIdx.x] *= 2.0f; }
cases:
  one-item:
    env: &cuda {PATH: "$LAB/cuda-12.4/bin:$PATH"}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unrecognized debug output level
    names: gencode
  split-by-shell:
    files:
      options.cmake: |
        target_compile_options(scale PRIVATE "SHELL:-gencode arch=compute_75,code=sm_75")
    env: *cuda
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
