about: The double-precision option makes the kernels call atomicAdd on double, and the default architecture list, all-major,
  includes sm_50 on CUDA 12. https://github.com/projectchrono/chrono/issues/799
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.23)
    project(fluid LANGUAGES CXX)
    option(FL_USE_DOUBLE "Double precision SPH" OFF)
    set(FL_CUDA_ARCHITECTURES "all-major" CACHE STRING "GPU architectures")
    enable_language(CUDA)
    add_subdirectory(sph)
  sph/CMakeLists.txt: |
    configure_file(config.h.in ${PROJECT_BINARY_DIR}/sph_config.h)
    add_library(sph STATIC markers.cu)
    target_include_directories(sph PUBLIC ${PROJECT_BINARY_DIR})
    set_target_properties(sph PROPERTIES CUDA_ARCHITECTURES "${FL_CUDA_ARCHITECTURES}")
  sph/config.h.in: |
    #cmakedefine FL_USE_DOUBLE
  sph/types.h: |
    #include "sph_config.h"
    #ifdef FL_USE_DOUBLE
    typedef double Real;
    #else
    typedef float Real;
    #endif
  sph/markers.cu: |
    #include "types.h"
    __global__ void gather(Real* forces, Real f) { atomicAdd(&forces[0], f); }
cases:
  double:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DFL_USE_DOUBLE=ON
    then: cmake --build build
    expect: block
    symptom: no instance of overloaded function "atomicAdd"
    names: atomicAdd|all-major|(sm|compute)_50
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DFL_USE_DOUBLE=ON -DFL_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
  single:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
