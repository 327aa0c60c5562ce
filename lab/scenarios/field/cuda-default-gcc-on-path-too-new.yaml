about: The gcc first on PATH is 13 and nvcc is 12.0. The user picks gcc 12 as CC and CXX, which nvcc does not look
  at; CUDA is enabled in an included file. https://github.com/3dem/relion/issues/1010
needs:
- cuda-12.0
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(refine LANGUAGES CXX)
    option(ACCEL "Use the GPU" ON)
    if(ACCEL)
      include(cmake/Gpu.cmake)
      refine_enable_gpu()
      add_subdirectory(acc)
    endif()
  cmake/Gpu.cmake: |
    macro(refine_enable_gpu)
      set(CMAKE_CUDA_ARCHITECTURES 75)
      if(REFINE_SAME_HOST)
        set(CMAKE_CUDA_HOST_COMPILER ${CMAKE_CXX_COMPILER})
      endif()
      enable_language(CUDA)
    endmacro()
  acc/CMakeLists.txt: |
    add_library(acc STATIC k.cu)
  acc/k.cu: |
    __global__ void scale(float* v) { v[0] *= 2; }
cases:
  only-cxx-is-chosen:
    command: cmake -S . -B build
    env:
      PATH: $LAB/gcc-13/bin:$PATH
      CC: /usr/bin/gcc-12
      CXX: /usr/bin/g++-12
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    then: cmake --build build
    expect: block
    symptom: unsupported\s+GNU\s+version
    names: gcc|g\+\+|host compiler
  host-is-chosen:
    command: cmake -S . -B build
    env:
      PATH: $LAB/gcc-13/bin:$PATH
      CC: /usr/bin/gcc-12
      CXX: /usr/bin/g++-12
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
      CUDAHOSTCXX: /usr/bin/g++-12
    then: cmake --build build
    expect: pass
  project-forwards-cxx:
    command: cmake -S . -B build -DREFINE_SAME_HOST=ON
    env:
      PATH: $LAB/gcc-13/bin:$PATH
      CC: /usr/bin/gcc-12
      CXX: /usr/bin/g++-12
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    then: cmake --build build
    expect: pass
