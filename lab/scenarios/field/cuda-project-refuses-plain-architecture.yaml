about: The back end stops at a Blackwell architecture that has no suffix. After https://github.com/ggml-org/llama.cpp/issues/18421
needs:
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tensorlib C CXX)
    option(TL_CUDA "CUDA back end" OFF)
    function(tl_backend name)
      string(TOUPPER "TL_${name}" switch)
      if(${switch})
        add_subdirectory(backends/${name})
      endif()
    endfunction()
    tl_backend(cuda)
  backends/cuda/CMakeLists.txt: |
    enable_language(CUDA)
    foreach(arch IN LISTS CMAKE_CUDA_ARCHITECTURES)
      if(arch MATCHES "^(12[0-9])(-real|-virtual)?$")
        message(FATAL_ERROR "The FP4 kernels need ${CMAKE_MATCH_1}a in place of ${arch}")
      endif()
    endforeach()
    add_library(tl_cuda STATIC mmq.cu)
  backends/cuda/mmq.cu: |
    __global__ void step(float* v) { v[threadIdx.x] += 1; }
cases:
  plain:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DTL_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=121
    then: cmake --build build
    expect: block
    symptom: FP4 kernels need 121a
    names: 121|FP4
  suffixed:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DTL_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=121a
    then: cmake --build build
    expect: pass
  older-generation:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DTL_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=89-real
    then: cmake --build build
    expect: pass
