about: The project has its own architecture setting, which defaults to native, and the machine shows no GPU. After https://github.com/ztxz16/fastllm/issues/286
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(quickllm LANGUAGES CXX)
    option(USE_CUDA "GPU back end" OFF)
    if(NOT DEFINED CUDA_ARCH)
      set(CUDA_ARCH native)
    endif()
    set(sources src/model.cpp)
    if(USE_CUDA)
      enable_language(CUDA)
      file(GLOB kernels src/devices/*.cu)
      list(APPEND sources ${kernels})
      set(CMAKE_CUDA_ARCHITECTURES ${CUDA_ARCH})
    endif()
    add_library(quickllm OBJECT ${sources})
  src/model.cpp: |
    int layers() { return 2; }
  src/devices/ops.cu: |
    __global__ void step(float* v) { v[threadIdx.x] += 1; }
cases:
  standard-variable-is-overwritten:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DUSE_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: block
    symptom: no (NVIDIA )?GPU was detected
    names: native
  own-setting-given:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DUSE_CUDA=ON -DCUDA_ARCH=80
    then: cmake --build build
    expect: pass
  cpu-only:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
