about: The default gcc is too new for nvcc, so the user names an older C++ compiler. The project copies it into CMAKE_CUDA_HOST_COMPILER
  only after CUDA has been enabled with the default gcc. https://github.com/NVIDIA/cub/issues/197
needs:
- debian
- cuda-12.4
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(prims CXX)
    if(DEFINED CMAKE_CUDA_HOST_COMPILER AND NOT CMAKE_CUDA_HOST_COMPILER STREQUAL CMAKE_CXX_COMPILER)
      message(FATAL_ERROR "Choose the host compiler with CMAKE_CXX_COMPILER")
    endif()
    enable_language(CUDA)
    set(CMAKE_CUDA_HOST_COMPILER "${CMAKE_CXX_COMPILER}")
    add_library(prims STATIC k.cu)
    set_target_properties(prims PROPERTIES CUDA_ARCHITECTURES 75)
  k.cu: |
    __global__ void twice(float* v) { v[threadIdx.x] *= 2; }
setup: |
  mkdir ../default-gcc
  ln -s $LAB/gcc-15/bin/gcc $LAB/gcc-15/bin/g++ ../default-gcc/
cases:
  set-after-enable-language:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $PROJECT/../default-gcc:$PATH
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=/usr/bin/g++-11
    then: cmake --build build
    expect: block
    symptom: unsupported\s+GNU\s+version
    names: host.compiler|gcc|g\+\+|ccbin
  set-before-enable-language:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $PROJECT/../default-gcc:$PATH
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=/usr/bin/g++-11
    then: cmake --build build
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(prims CXX)
        if(DEFINED CMAKE_CUDA_HOST_COMPILER AND NOT CMAKE_CUDA_HOST_COMPILER STREQUAL CMAKE_CXX_COMPILER)
          message(FATAL_ERROR "Choose the host compiler with CMAKE_CXX_COMPILER")
        endif()
        set(CMAKE_CUDA_HOST_COMPILER "${CMAKE_CXX_COMPILER}")
        enable_language(CUDA)
        add_library(prims STATIC k.cu)
        set_target_properties(prims PROPERTIES CUDA_ARCHITECTURES 75)
    expect: pass
  default-gcc-is-supported:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=/usr/bin/g++-11
    then: cmake --build build
    expect: pass
