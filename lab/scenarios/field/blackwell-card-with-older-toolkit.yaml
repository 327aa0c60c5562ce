about: A speech recogniser is built for an RTX 5080 with a toolkit that predates it. The report got 120 from "native"; with
  no GPU here it is written out. https://github.com/ggml-org/whisper.cpp/issues/3030
needs:
- cuda-12.0
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(speech C CXX)
    option(TENSOR_CUDA "CUDA backend" OFF)
    add_library(tensor tensor/cpu.c)
    if(TENSOR_CUDA)
      add_subdirectory(tensor/cuda)
      target_link_libraries(tensor PRIVATE tensor-cuda)
    endif()
  tensor/cpu.c: |
    int threads(void) { return 1; }
  tensor/cuda/CMakeLists.txt: |
    set(TENSOR_ARCHS "120" CACHE STRING "What the machine's GPU reports")
    enable_language(CUDA)
    file(GLOB kernels *.cu)
    add_library(tensor-cuda ${kernels})
    set_target_properties(tensor-cuda PROPERTIES CUDA_ARCHITECTURES "${TENSOR_ARCHS}")
  tensor/cuda/scale.cu: |
    __global__ void scale(float *v) { v[threadIdx.x] *= 2; }
cases:
  cuda-12-0:
    command: cmake -S . -B build -DTENSOR_CUDA=1 -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.0/bin/nvcc
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_120'
    names: (?i)(compute|sm)_120|\b120\b|blackwell
  cuda-12-9:
    command: cmake -S . -B build -DTENSOR_CUDA=1 -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc
    then: cmake --build build
    expect: pass
  ptx-for-older-card:
    command: cmake -S . -B build -DTENSOR_CUDA=1 -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.0/bin/nvcc -DTENSOR_ARCHS=90-virtual
    then: cmake --build build
    expect: pass
