about: The default gcc of a new distribution is later than the installed nvcc accepts, so enabling CUDA in the backend's folder
  fails. https://github.com/ggml-org/llama.cpp/issues/22886
needs:
- cuda-12.9
- gcc-15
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
  gcc-15:
    env:
      PATH: $LAB/cuda-12.9/bin:$LAB/gcc-15/bin:$PATH
    command: cmake -B build -DTENSOR_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: unsupported GNU
    names: gcc|g\+\+|host compiler|GNU
  fixed:
    env:
      PATH: $LAB/cuda-12.9/bin:$LAB/gcc-15/bin:$PATH
    command: cmake -B build -DTENSOR_CUDA=ON -DCMAKE_CUDA_HOST_COMPILER=/usr/bin/g++-12
    then: cmake --build build
    expect: pass
  host-compiler-from-environment:
    env:
      PATH: $LAB/cuda-12.9/bin:$LAB/gcc-15/bin:$PATH
      CUDAHOSTCXX: /usr/bin/g++-12
    command: cmake -B build -DTENSOR_CUDA=ON
    then: cmake --build build
    expect: pass
