about: The project forces its toolkit folder and nvcc into the cache before project(). That toolkit is not installed, and the working
  nvcc on PATH is never considered. https://github.com/NVIDIA/GPUStressTest/issues/11
needs:
- debian
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    set(CUDA_HOME "/usr/local/cuda-12.2" CACHE STRING "Toolkit folder" FORCE)
    set(CMAKE_CUDA_COMPILER "${CUDA_HOME}/bin/nvcc" CACHE STRING "nvcc" FORCE)
    project(burnin LANGUAGES CXX CUDA C)
    set(SM_LIST "75,80" CACHE STRING "Compute capabilities")
    string(REPLACE "," ";" sms ${SM_LIST})
    foreach(sm ${sms})
      string(APPEND CMAKE_CUDA_FLAGS " -gencode arch=compute_${sm},code=sm_${sm}")
    endforeach()
    add_library(burnin STATIC load.cu)
  load.cu: |
    __global__ void fill(float* v) { v[threadIdx.x] = 1; }
cases:
  forced-path:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Failed to detect a default CUDA|not a full path to an existing
    names: CUDA_HOME|CUDA.compiler|cuda-12\.2|nvcc
  path-edited:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    setup: sed -i "s|/usr/local/cuda-12.2|$LAB/cuda-12.9|" CMakeLists.txt
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  only-a-default:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        set(CUDA_HOME "/usr/local/cuda-12.2" CACHE STRING "Toolkit folder")
        set(CMAKE_CUDA_COMPILER "${CUDA_HOME}/bin/nvcc" CACHE STRING "nvcc")
        project(burnin LANGUAGES CXX CUDA C)
        set(SM_LIST "75,80" CACHE STRING "Compute capabilities")
        string(REPLACE "," ";" sms ${SM_LIST})
        foreach(sm ${sms})
          string(APPEND CMAKE_CUDA_FLAGS " -gencode arch=compute_${sm},code=sm_${sm}")
        endforeach()
        add_library(burnin STATIC load.cu)
    command: cmake -S . -B build -DCUDA_HOME=$LAB/cuda-12.9
    then: cmake --build build
    expect: pass
