about: The documented command passes a C flag that only GCC 15 knows. https://github.com/sm64pc/sm64ex/issues/602
needs:
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(link LANGUAGES C CXX)
    add_library(link SHARED client.cpp inflate.c)
  client.cpp: |
    int connect_to() { return 0; }
  inflate.c: |
    int inflate_it(void) { return 0; }
cases:
  gcc-12:
    command: cmake -S . -B build -DCMAKE_C_FLAGS=-fzero-init-padding-bits=unions
    then: cmake --build build
    expect: block
    symptom: unrecognized command.line option
    names: zero-init-padding-bits
  fixed:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  gcc-15:
    env:
      CC: $LAB/gcc-15/bin/gcc
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build -DCMAKE_C_FLAGS=-fzero-init-padding-bits=unions
    then: cmake --build build
    expect: pass
