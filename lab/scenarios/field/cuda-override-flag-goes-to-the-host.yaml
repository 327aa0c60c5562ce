about: The host Clang is newer than the toolkit accepts, and the flag that lifts the check is handed to Clang, not nvcc.
  After https://github.com/STEllAR-GROUP/octotiger/issues/384
needs:
- debian
- cuda-12.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(stars CXX)
    option(STARS_WITH_CUDA "GPU kernels" OFF)
    if(STARS_WITH_CUDA)
      include(cmake/Gpu.cmake)
      add_library(hydro STATIC src/hydro.cu)
    endif()
  cmake/Gpu.cmake: |
    set(CMAKE_CUDA_HOST_COMPILER ${CMAKE_CXX_COMPILER})
    set(CMAKE_CUDA_ARCHITECTURES 80)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
      string(APPEND CMAKE_CXX_FLAGS " -allow-unsupported-compiler")
    endif()
    enable_language(CUDA)
  src/hydro.cu: |
    __global__ void step(float* v) { v[threadIdx.x] += 1; }
cases:
  flag-in-host-flags:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
      CXX: clang++-16
    command: cmake -S . -B build -DSTARS_WITH_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: unsupported clang version
    names: clang
  supported-clang:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
      CXX: clang++-14
    command: cmake -S . -B build -DSTARS_WITH_CUDA=ON
    then: cmake --build build
    expect: pass
  gcc-host:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
      CXX: g++-11
    command: cmake -S . -B build -DSTARS_WITH_CUDA=ON
    then: cmake --build build
    expect: pass
