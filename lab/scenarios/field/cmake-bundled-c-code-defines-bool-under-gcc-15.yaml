about: A C++ project sets no C standard for a bundled compressor that defines bool itself. GCC 15 defaults to C23, where bool is a keyword.
  https://github.com/TileDB-Inc/TileDB/issues/5615
needs:
- gcc-13
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(arraystore C CXX)
    set(CMAKE_CXX_STANDARD 20)
    add_subdirectory(external/bytemix)
    add_library(arraystore store.cc)
    target_link_libraries(arraystore PRIVATE bytemix)
  store.cc: |
    extern "C" int mix_width(int wide);
    int store_width() { return mix_width(1); }
  external/bytemix/CMakeLists.txt: |
    add_library(bytemix OBJECT src/mix.c)
    set(BYTEMIX_OPTIONS -w)
    target_compile_options(bytemix PRIVATE ${BYTEMIX_OPTIONS})
  external/bytemix/src/mix.c: |
    #ifdef HAVE_STDBOOL_H
    #include <stdbool.h>
    #else
    typedef _Bool bool;
    #endif
    int mix_width(int wide) { bool w = wide; return w ? 32 : 16; }
cases:
  gcc-15:
    env:
      CC: $LAB/gcc-15/bin/gcc
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: bool. cannot be defined via .typedef
    names: (?i)\bbool\b|c23|gnu23|C_STANDARD|-std=(c|gnu)1[17]
  standard-pinned:
    env:
      CC: $LAB/gcc-15/bin/gcc
      CXX: $LAB/gcc-15/bin/g++
    files:
      external/bytemix/CMakeLists.txt: |
        add_library(bytemix OBJECT src/mix.c)
        set(BYTEMIX_OPTIONS -w -std=c17)
        target_compile_options(bytemix PRIVATE ${BYTEMIX_OPTIONS})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  gcc-13:
    env:
      CC: $LAB/gcc-13/bin/gcc
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
