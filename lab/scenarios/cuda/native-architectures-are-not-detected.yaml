about: Trials make static libraries, so CMake cannot run its GPU test. The variable stays unset, and the project keeps the
  default.
needs:
- cuda-12.9
- cmake-4
cases:
  on-the-command-line:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CUDA)
        if(CMAKE_CUDA_ARCHITECTURES_NATIVE)
        set(CMAKE_CUDA_ARCHITECTURES ${CMAKE_CUDA_ARCHITECTURES_NATIVE})
        endif()
        add_library(k k.cu)
      k.cu: |
        __global__ void k(){}
    command: cmake -S . -B build -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
    then: cmake --build build
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
      PATH: $LAB/cmake-4/bin:$PATH
    expect: pass
  in-the-project:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
        enable_language(CUDA)
        if(CMAKE_CUDA_ARCHITECTURES_NATIVE)
        set(CMAKE_CUDA_ARCHITECTURES ${CMAKE_CUDA_ARCHITECTURES_NATIVE})
        endif()
        add_library(k k.cu)
      k.cu: |
        __global__ void k(){}
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
      PATH: $LAB/cmake-4/bin:$PATH
    expect: pass
