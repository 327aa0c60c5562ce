about: A CI script asks nvidia-smi for the compute capability and passes the answer on unchecked. It is not a number, and
  nvcc is asked for 'compute_'. (The answer's text is a reconstruction.) https://github.com/ggml-org/llama.cpp/issues/13893
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(infer C CXX)
    option(TENSOR_CUDA "CUDA backend" OFF)
    add_subdirectory(tensor)
  tensor/CMakeLists.txt: |
    add_library(tensor base.cpp)
    function(tensor_add_backend name)
      string(TOUPPER "TENSOR_${name}" id)
      if(${id})
        add_subdirectory(${name})
        target_link_libraries(tensor PUBLIC tensor-${name})
      endif()
    endfunction()
    tensor_add_backend(cuda)
  tensor/base.cpp: |
    int base() { return 0; }
  tensor/cuda/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    find_package(CUDAToolkit)
    if(NOT CUDAToolkit_FOUND)
      message(FATAL_ERROR "CUDA Toolkit not found")
    endif()
    if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
      set(CMAKE_CUDA_ARCHITECTURES 75-virtual)
    endif()
    enable_language(CUDA)
    add_library(tensor-cuda scale.cu)
    target_link_libraries(tensor-cuda PRIVATE CUDA::cudart_static)
  tensor/cuda/scale.cu: |
    __global__ void scale(float* x) { x[threadIdx.x] *= 2.f; }
    int launch(float* x) { if (x) scale<<<1, 1>>>(x); return 0; }
cases:
  not-a-number:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_ARCH: '[N/A]'
    command: cmake -B build -DCMAKE_BUILD_TYPE=Release -DTENSOR_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES="$CUDA_ARCH"
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_'|CUDA_ARCHITECTURES
    names: CUDA_ARCHITECTURES|N/A|architecture
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_ARCH: '86'
    command: cmake -B build -DCMAKE_BUILD_TYPE=Release -DTENSOR_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES="$CUDA_ARCH"
    then: cmake --build build
    expect: pass
  number-with-suffixes:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_ARCH: 86-real;90a-virtual
    command: cmake -B build -DCMAKE_BUILD_TYPE=Release -DTENSOR_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES="$CUDA_ARCH"
    then: cmake --build build
    expect: pass
