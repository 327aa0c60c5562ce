about: >
  An option turns on the AVX2 code by a macro, but nothing gives the compiler -mavx2.
  After https://github.com/ShiqiYu/libfacedetection/issues/89
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(faces CXX)
    option(ENABLE_AVX2 "Use AVX2" OFF)
    if(ENABLE_AVX2)
      add_definitions(-D_ENABLE_AVX2)
    endif()
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -O3")
    file(GLOB_RECURSE sources ${PROJECT_SOURCE_DIR}/src/*.cpp)
    add_library(faces STATIC ${sources})
  src/cnn.h: |
    #pragma once
    #if defined(_ENABLE_AVX2)
    #include <immintrin.h>
    #endif
    void clear(float* row);
  src/cnn.cpp: |
    #include "cnn.h"
    void clear(float* row) {
    #if defined(_ENABLE_AVX2)
      _mm256_storeu_ps(row, _mm256_setzero_ps());
    #else
      for (int i = 0; i < 8; i++) row[i] = 0;
    #endif
    }
cases:
  macro-without-flag:
    command: cmake -S . -B build -DENABLE_AVX2=ON
    then: cmake --build build
    expect: block
    symptom: target specific option mismatch
    names: -mavx
  with-the-flag:
    command: cmake -S . -B build -DENABLE_AVX2=ON -DCMAKE_CXX_FLAGS=-march=haswell
    then: cmake --build build
    expect: pass
  function-names-its-own-target:
    setup: sed -i 's/^void clear/__attribute__((target("avx2"))) &/' src/cnn.h src/cnn.cpp
    command: cmake -S . -B build -DENABLE_AVX2=ON
    then: cmake --build build
    expect: pass
