about: A kernel calls a device function defined in another source file, and the project's helper macro builds both without
  separable compilation. https://github.com/alpaka-group/alpaka/issues/561
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    set(CMAKE_CUDA_ARCHITECTURES 75)
    project(roots LANGUAGES CXX CUDA)
    macro(accel_add_executable name)
      set_source_files_properties(${ARGN} PROPERTIES LANGUAGE CUDA)
      add_executable(${name} ${ARGN})
    endmacro()
    include_directories(math)
    accel_add_executable(roots src/main.cpp src/newton.cpp)
  math/newton.h: |
    #pragma once
    __host__ __device__ double newton_root(double x);
  src/newton.cpp: |
    #include "newton.h"
    __host__ __device__ double newton_root(double x) {
      double r = x;
      for (int i = 0; i < 20; ++i) r = (r + x / r) / 2;
      return r;
    }
  src/main.cpp: |
    #include "newton.h"
    __global__ void roots(double* v) { v[threadIdx.x] = newton_root(v[threadIdx.x]); }
    int main() { return newton_root(9) > 3.1; }
cases:
  whole-program-mode:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unresolved extern function
    names: (?i)separable|rdc|relocatable|newton_root
  separable:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_SEPARABLE_COMPILATION=ON
    then: cmake --build build && build/roots
    expect: pass
  defined-in-the-header:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    files:
      math/newton.h: |
        #pragma once
        inline __host__ __device__ double newton_root(double x) {
          double r = x;
          for (int i = 0; i < 20; ++i) r = (r + x / r) / 2;
          return r;
        }
      src/newton.cpp: |
        #include "newton.h"
        double root_of_two() { return newton_root(2); }
    command: cmake -S . -B build
    then: cmake --build build && build/roots
    expect: pass
