about: The project picks the newest C++ standard, and its CUDA sources inherit it. The tools cannot give that dialect to nvcc.
  The report had 17; here it is 20. https://github.com/cdcseacave/openMVS/issues/909
needs:
- cuda-12.4
- cmake-4
files:
  CMakeLists.txt: |
    CMAKE_MINIMUM_REQUIRED(VERSION 3.8.2)
    PROJECT(DenseRecon)
    OPTION(Recon_USE_CUDA "Use the GPU" ON)
    INCLUDE(cmake/Utils.cmake)
    pick_standard()
    IF(Recon_USE_CUDA)
      INCLUDE(CheckLanguage)
      CHECK_LANGUAGE(CUDA)
      IF(CMAKE_CUDA_COMPILER)
        ENABLE_LANGUAGE(CUDA)
        SET(_USE_CUDA TRUE)
      ENDIF()
    ENDIF()
    ADD_SUBDIRECTORY(libs/Dense)
  cmake/Utils.cmake: |
    macro(pick_standard)
      foreach(std 20 17 14 11)
        if("cxx_std_${std}" IN_LIST CMAKE_CXX_COMPILE_FEATURES)
          set(CMAKE_CXX_STANDARD ${std})
          break()
        endif()
      endforeach()
      set(CMAKE_CXX_STANDARD_REQUIRED ON)
      set(CMAKE_CXX_EXTENSIONS OFF)
    endmacro()
  libs/Dense/CMakeLists.txt: |
    FILE(GLOB SOURCES "*.cpp")
    IF(_USE_CUDA)
      FILE(GLOB GPU_SOURCES "*.cu")
      LIST(APPEND SOURCES ${GPU_SOURCES})
    ENDIF()
    ADD_LIBRARY(Dense ${SOURCES})
  libs/Dense/Scene.cpp: |
    int views() { return 2; }
  libs/Dense/Match.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
cases:
  fails:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: dialect\s+"CUDA20"
    names: CUDA.?20|C\+\+ ?20|CUDA_STANDARD|3\.25\.2
  fixed:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_STANDARD=17
    then: cmake --build build
    expect: pass
  near-miss-newer-cmake:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
