about: A default option replaces the user's architectures with the detected ones. A container build has no GPU, so nvcc gets
  an error text as its architecture. https://github.com/ggml-org/llama.cpp/pull/18413
needs:
- cuda-12.9
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(infer C CXX)
    option(INFER_NATIVE "Tune for this machine" ON)
    option(INFER_CUDA "Build the CUDA backend" OFF)
    if(INFER_CUDA)
      add_subdirectory(src/cuda)
    endif()
  src/cuda/CMakeLists.txt: |
    if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
      set(CMAKE_CUDA_ARCHITECTURES 75-virtual 86-real)
    endif()
    enable_language(CUDA)
    if(INFER_NATIVE)
      set(wanted ${CMAKE_CUDA_ARCHITECTURES_NATIVE})
    else()
      set(wanted ${CMAKE_CUDA_ARCHITECTURES})
    endif()
    list(TRANSFORM wanted REPLACE "^90$" "90a")
    set(CMAKE_CUDA_ARCHITECTURES ${wanted})
    add_library(infer-cuda scale.cu)
  src/cuda/scale.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
cases:
  fails:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build -DINFER_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=86
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture|No CUDA devices
    names: native|no (GPU|CUDA device)
  fixed:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build -DINFER_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=86 -DINFER_NATIVE=OFF
    then: cmake --build build
    expect: pass
  near-miss-option-only-tunes-the-cpu:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
      PATH: $LAB/cmake-4/bin:$PATH
    files:
      src/cuda/CMakeLists.txt: |
        if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
          set(CMAKE_CUDA_ARCHITECTURES 75-virtual 86-real)
        endif()
        enable_language(CUDA)
        if(INFER_NATIVE AND CMAKE_CUDA_ARCHITECTURES STREQUAL "native")
          set(wanted ${CMAKE_CUDA_ARCHITECTURES_NATIVE})
        else()
          set(wanted ${CMAKE_CUDA_ARCHITECTURES})
        endif()
        list(TRANSFORM wanted REPLACE "^90$" "90a")
        set(CMAKE_CUDA_ARCHITECTURES ${wanted})
        add_library(infer-cuda scale.cu)
    command: cmake -S . -B build -DINFER_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=86
    then: cmake --build build
    expect: pass
