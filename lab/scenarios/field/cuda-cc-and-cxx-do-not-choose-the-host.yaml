about: The user sets CC and CXX to a gcc that the toolkit accepts. A backend folder then enables CUDA, and nvcc
  takes the newer gcc that is first on PATH. https://github.com/ollama/ollama/issues/8809
needs:
- cuda-12.0
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(runner C CXX)
    include(CheckLanguage)
    check_language(CUDA)
    if(CMAKE_CUDA_COMPILER)
      add_subdirectory(backends/gpu)
    endif()
  backends/gpu/CMakeLists.txt: |
    set(CMAKE_CUDA_ARCHITECTURES 75)
    enable_language(CUDA)
    add_library(gpu STATIC scale.cu)
  backends/gpu/scale.cu: |
    __global__ void scale(float* x) { x[threadIdx.x] *= 2.0f; }
cases:
  only-cc-and-cxx:
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.0/bin/nvcc
    then: cmake --build build
    expect: block
    symptom: unsupported GNU version
    names: gcc|g\+\+|host
    env:
      PATH: $LAB/gcc-13/bin:$PATH
      CC: /usr/bin/gcc-12
      CXX: /usr/bin/g++-12
  fixed:
    env:
      PATH: $LAB/gcc-13/bin:$PATH
      CC: /usr/bin/gcc-12
      CXX: /usr/bin/g++-12
      CUDAHOSTCXX: /usr/bin/g++-12
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.0/bin/nvcc
    then: cmake --build build
    expect: pass
  host-from-nvcc-prepend-flags:
    env:
      PATH: $LAB/gcc-13/bin:$PATH
      CC: /usr/bin/gcc-12
      CXX: /usr/bin/g++-12
      NVCC_PREPEND_FLAGS: -ccbin /usr/bin/g++-12
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.0/bin/nvcc
    then: cmake --build build
    expect: pass
