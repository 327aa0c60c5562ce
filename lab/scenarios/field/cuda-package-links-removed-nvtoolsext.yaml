about: A framework's CMake package falls back to CUDA::nvToolsExt, which CUDA 12.9 no longer has. The package is a stand-in
  for PyTorch. https://github.com/pytorch/pytorch/issues/152756
needs:
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(serve_kernels LANGUAGES CXX)
    find_package(Tensor REQUIRED)
    add_library(_C MODULE csrc/cache.cu)
    target_link_libraries(_C PRIVATE tensor)
  csrc/cache.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
  site/share/cmake/Tensor/TensorConfig.cmake: |
    include(${CMAKE_CURRENT_LIST_DIR}/public/gpu.cmake)
    add_library(tensor INTERFACE IMPORTED)
    set_property(TARGET tensor PROPERTY INTERFACE_LINK_LIBRARIES CUDA::cudart ${TENSOR_TRACE_TARGET})
  site/share/cmake/Tensor/public/gpu.cmake: |
    enable_language(CUDA)
    find_package(CUDAToolkit REQUIRED)
    find_path(TRACE3_DIR NAMES nvtx3 PATHS "${PROJECT_SOURCE_DIR}/third_party/NVTX/c/include" NO_DEFAULT_PATH)
    if(TRACE3_DIR)
      set(TENSOR_TRACE_TARGET tensor::nvtx3)
      add_library(tensor::nvtx3 INTERFACE IMPORTED)
      target_include_directories(tensor::nvtx3 INTERFACE "${TRACE3_DIR}")
    else()
      message(WARNING "Falling back to the older tracing library")
      set(TENSOR_TRACE_TARGET tensor::nvtoolsext)
      add_library(tensor::nvtoolsext INTERFACE IMPORTED)
      set_property(TARGET tensor::nvtoolsext PROPERTY INTERFACE_LINK_LIBRARIES CUDA::nvToolsExt)
    endif()
setup: |
  mv site ..
cases:
  fails:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../site -DCMAKE_CUDA_ARCHITECTURES=87
    then: cmake --build build
    expect: block
    symptom: CUDA::nvToolsExt\s+but the target was not found
    names: nvToolsExt|nvtx
  fixed:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(serve_kernels LANGUAGES CXX)
        find_package(Tensor REQUIRED)
        if(NOT TARGET CUDA::nvToolsExt)
          add_library(CUDA::nvToolsExt INTERFACE IMPORTED)
        endif()
        add_library(_C MODULE csrc/cache.cu)
        target_link_libraries(_C PRIVATE tensor)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../site -DCMAKE_CUDA_ARCHITECTURES=87
    then: cmake --build build
    expect: pass
  near-miss-bundled-nvtx3:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    files:
      third_party/NVTX/c/include/nvtx3/nvToolsExt.h: |
        #pragma once
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../site -DCMAKE_CUDA_ARCHITECTURES=87
    then: cmake --build build
    expect: pass
