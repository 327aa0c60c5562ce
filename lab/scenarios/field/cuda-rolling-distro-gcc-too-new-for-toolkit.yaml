about: The gcc on PATH is newer than CUDA 12.0 accepts. Naming nvcc on the command line skips the probe that would have fallen back
  to a CPU build. https://github.com/hank-ai/darknet/issues/129
needs:
- debian
- cuda-12.0
- cuda-12.4
- gcc-13
files:
  CMakeLists.txt: |
    CMAKE_MINIMUM_REQUIRED(VERSION 3.24)
    PROJECT(Detector C CXX)
    INCLUDE(CM_dependencies.cmake)
    ADD_SUBDIRECTORY(src-lib)
  CM_dependencies.cmake: |
    INCLUDE(CheckLanguage)
    OPTION(DETECTOR_TRY_CUDA "Look for CUDA" ON)
    IF(DETECTOR_TRY_CUDA)
      CHECK_LANGUAGE(CUDA)
      IF(CMAKE_CUDA_COMPILER)
        ENABLE_LANGUAGE(CUDA)
        SET(CMAKE_CUDA_STANDARD 17)
        SET(DETECTOR_CUDA_ARCHITECTURES "75;86" CACHE STRING "GPUs to build for")
        SET(DETECTOR_USE_CUDA ON)
      ELSE()
        MESSAGE(WARNING "No CUDA: building for the CPU")
      ENDIF()
    ENDIF()
  src-lib/CMakeLists.txt: |
    FILE(GLOB LIBSRC *.cpp)
    IF(DETECTOR_USE_CUDA)
      FILE(GLOB CUDASRC *.cu)
    ENDIF()
    ADD_LIBRARY(detector OBJECT ${LIBSRC} ${CUDASRC})
    IF(DETECTOR_USE_CUDA)
      SET_TARGET_PROPERTIES(detector PROPERTIES CUDA_ARCHITECTURES "${DETECTOR_CUDA_ARCHITECTURES}")
    ENDIF()
  src-lib/layer.cpp: |
    int layers() { return 3; }
  src-lib/kernels.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
cases:
  gcc-13-with-12.0:
    env:
      PATH: $LAB/gcc-13/bin:$PATH
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.0/bin/nvcc
    then: cmake --build build
    expect: block
    symptom: unsupported GNU version
    names: gcc|g\+\+|host.compiler|CUDAHOSTCXX
  newer-toolkit:
    env:
      PATH: $LAB/gcc-13/bin:$PATH
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: pass
  probe-falls-back-to-cpu:
    env:
      PATH: $LAB/gcc-13/bin:$LAB/cuda-12.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
