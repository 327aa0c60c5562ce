about: A speech recogniser's CUDA backend is built on a rolling distribution whose default gcc is newer than the toolkit supports,
  with the version check switched off. nvcc's front end cannot parse that gcc's standard headers. https://github.com/ggml-org/whisper.cpp/issues/2250
needs:
- cuda-12.4
- gcc-15
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(listen C CXX)
    option(LISTEN_CUDA "CUDA backend" OFF)
    set(CMAKE_CXX_STANDARD 17)
    set(sources src/decode.cpp)
    if(LISTEN_CUDA)
      if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
        set(CMAKE_CUDA_ARCHITECTURES 70)
      endif()
      enable_language(CUDA)
      list(APPEND sources src/cuda/scale.cu)
    endif()
    add_library(listen ${sources})
  src/decode.cpp: |
    int sample_rate() { return 16000; }
  src/cuda/scale.cu: |
    #include <string>
    __global__ void scale(float* x, float k) { x[threadIdx.x] *= k; }
    std::string backend_name() { return "cuda"; }
cases:
  default-gcc-too-new:
    env:
      PATH: $LAB/gcc-15/bin:$LAB/cuda-12.4/bin:$PATH
      NVCC_PREPEND_FLAGS: -allow-unsupported-compiler
    command: cmake -S . -B build -DLISTEN_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: user-defined\s+literal\s+operator\s+not\s+found
    names: (?i)(gcc|g\+\+|GNU)\D{0,12}15|host compiler
  older-host-compiler-named:
    env:
      PATH: $LAB/gcc-15/bin:$LAB/cuda-12.4/bin:$PATH
      NVCC_PREPEND_FLAGS: -allow-unsupported-compiler
    command: cmake -S . -B build -DLISTEN_CUDA=ON -DCMAKE_CUDA_HOST_COMPILER=/usr/bin/g++-12
    then: cmake --build build
    expect: pass
  default-gcc-13:
    env:
      PATH: $LAB/gcc-13/bin:$LAB/cuda-12.4/bin:$PATH
      NVCC_PREPEND_FLAGS: -allow-unsupported-compiler
    command: cmake -S . -B build -DLISTEN_CUDA=ON
    then: cmake --build build
    expect: pass
