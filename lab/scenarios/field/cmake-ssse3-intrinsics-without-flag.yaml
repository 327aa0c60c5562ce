about: Copied-in sources use SSSE3 intrinsics, and the build enables no such instruction set. https://github.com/catid/cm256/issues/10
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(parity CXX)
    set(CMAKE_CXX_STANDARD 11)
    add_executable(parity main.cpp field.cpp)
  main.cpp: |
    void scale(void *, const void *);
    int main() { char a[16] = {}, t[16] = {}; scale(a, t); return a[0]; }
  field.h: |
    #pragma once
    #include <emmintrin.h>
    #include <tmmintrin.h>
  field.cpp: |
    #include "field.h"
    void scale(void *data, const void *table) {
      __m128i x = _mm_loadu_si128((const __m128i *)data);
      __m128i t = _mm_loadu_si128((const __m128i *)table);
      _mm_storeu_si128((__m128i *)data, _mm_shuffle_epi8(t, x));
    }
cases:
  as-reported:
    command: cmake -S . -B build
    then: cmake --build build && build/parity
    expect: block
    symptom: target specific option mismatch
    names: ssse3|march|_mm_shuffle_epi8|instruction set
  fixed:
    command: cmake -S . -B build
    then: cmake --build build && build/parity
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(parity CXX)
        set(CMAKE_CXX_STANDARD 11)
        add_compile_options(-mssse3)
        add_executable(parity main.cpp field.cpp)
    expect: pass
  near-miss:
    command: cmake -S . -B build
    then: cmake --build build && build/parity
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(parity CXX)
        set(CMAKE_CXX_STANDARD 11)
        set_source_files_properties(field.cpp PROPERTIES COMPILE_FLAGS -msse4.1)
        add_executable(parity main.cpp field.cpp)
    expect: pass
