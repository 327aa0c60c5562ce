about: The project names no C standard and defines its own bool, which is a keyword in the C23 that gcc 15 defaults to.
  After https://github.com/greatscottgadgets/hackrf/issues/1588
needs:
- gcc-15
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES C)
    add_executable(sweep sweep.c)
  truth.h: |
    typedef int bool;
    #define true 1
    #define false 0
  sweep.c: |
    #include "truth.h"
    int main(void) { bool tuned = false; return tuned; }
cases:
  gcc-15:
    env:
      CC: $LAB/gcc-15/bin/gcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: bool.* cannot be defined via
    names: bool|C23|gnu23|C_STANDARD
  standard-set:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(sample LANGUAGES C)
        set(CMAKE_C_STANDARD 11)
        add_executable(sweep sweep.c)
    env:
      CC: $LAB/gcc-15/bin/gcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  gcc-13:
    env:
      CC: $LAB/gcc-13/bin/gcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
