about: >
  The default gcc is newer than nvcc accepts. The user puts the override in CUDA_NVCC_FLAGS, which CMake's
  test of the CUDA compiler does not read.
  https://github.com/NVlabs/tiny-cuda-nn/issues/109
needs:
- debian
- cuda-12.9
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    if(DEFINED ENV{SMALLNET_ARCHITECTURES})
      set(CMAKE_CUDA_ARCHITECTURES $ENV{SMALLNET_ARCHITECTURES})
    else()
      set(CMAKE_CUDA_ARCHITECTURES 75)
    endif()
    project(smallnet LANGUAGES CXX CUDA)
    option(SMALLNET_LAMBDAS "Allow device lambdas" ON)
    if(SMALLNET_LAMBDAS)
      list(APPEND CUDA_NVCC_FLAGS --extended-lambda)
    endif()
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_library(smallnet STATIC layer.cu)
    target_compile_options(smallnet PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:${CUDA_NVCC_FLAGS}>)
  src/layer.cu: |
    __global__ void layer(float* v) { v[threadIdx.x] *= 0.5f; }
cases:
  gcc-too-new:
    env:
      PATH: $LAB/gcc-15/bin:$LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build -DCUDA_NVCC_FLAGS=--allow-unsupported-compiler
    then: cmake --build build
    expect: block
    symptom: unsupported\s+GNU\s+version
    names: (?i)gcc|g\+\+|host.compiler
  fixed:
    env:
      PATH: $LAB/gcc-15/bin:$LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++-11 -DCMAKE_CUDA_HOST_COMPILER=/usr/bin/g++-11
    then: cmake --build build
    expect: pass
  host-chosen-through-the-environment:
    env:
      PATH: $LAB/gcc-15/bin:$LAB/cuda-12.9/bin:$PATH
      CUDAHOSTCXX: /usr/bin/g++-12
    command: cmake -S . -B build -DCUDA_NVCC_FLAGS=--allow-unsupported-compiler
    then: cmake --build build
    expect: pass
