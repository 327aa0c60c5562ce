about: A subproject's header calls constexpr functions of the standard library in device code. The nvcc flag that allows this
  does not reach the application that includes it. After https://github.com/AMReX-Codes/amrex/issues/1971
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(shock_tube CXX CUDA)
    set(CMAKE_CUDA_STANDARD 17)
    add_subdirectory(mesh)
    add_executable(shock_tube tube.cu)
    target_link_libraries(shock_tube PRIVATE mesh)
  mesh/CMakeLists.txt: |
    add_library(mesh STATIC mesh.cu)
    target_include_directories(mesh PUBLIC .)
    target_compile_options(mesh PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr>)
  mesh/mesh.h: |
    #pragma once
    #include <algorithm>
    __device__ inline double limited(double left, double right) { return std::min(left, right); }
  mesh/mesh.cu: |
    #include "mesh.h"
    __global__ void smooth(double *u) { u[0] = limited(u[1], u[2]); }
  tube.cu: |
    #include "mesh.h"
    __global__ void advance(double *u) { u[1] = limited(u[0], u[2]); }
    int main() { advance<<<1, 1>>>(nullptr); }
cases:
  flag-is-private:
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: calling a constexpr __host__ function
    names: relaxed-constexpr|constexpr
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
  flag-is-public:
    files:
      mesh/CMakeLists.txt: |
        add_library(mesh STATIC mesh.cu)
        target_include_directories(mesh PUBLIC .)
        target_compile_options(mesh PUBLIC $<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr>)
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
  flag-from-the-environment:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDAFLAGS: --expt-relaxed-constexpr
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
