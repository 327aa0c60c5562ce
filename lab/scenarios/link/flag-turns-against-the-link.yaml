about: Sources that compile under any flags, and link only under some.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(tally C)
    add_library(counter counter.c)
    add_executable(tally main.c report.c)
    target_link_libraries(tally PRIVATE counter)
    target_compile_options(tally PRIVATE ${OPTIONS})
  counter.h: |
    #pragma once
    #ifdef EXPORTING
    #define Api __attribute__((visibility("default")))
    Api int next(void);
    #endif
  counter.c: |
    int next(void) { return 0; }
  state.h: |
    #ifndef STATE_H
    #define STATE_H
    extern int verbose;
    #endif
  report.c: |
    #include "state.h"
    int report(void) { return 0; }
  main.c: |
    #include "state.h"
    #include <stdio.h>
    int next(void);
    int main(void) { puts("counting"); return next(); }
cases:
  hidden-in-a-static-library: &healthy
    command: cmake -S . -B build -DCMAKE_C_VISIBILITY_PRESET=hidden
    then: cmake --build build && build/tally
    expect: pass
  hidden-in-a-shared-library:
    command: &hidden cmake -S . -B build -DCMAKE_C_VISIBILITY_PRESET=hidden -DBUILD_SHARED_LIBS=ON
    then: cmake --build build
    expect: block
    symptom: undefined reference to .next
    names: visibility
  exported-by-a-macro:
    <<: *healthy
    setup: |
      sed -i '1i #define EXPORTING\n#include "counter.h"' counter.c
    command: *hidden
  variable-in-a-header:
    setup: &define sed -i 's/extern //' state.h
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: multiple definition of .verbose
    names: -fcommon
  merged-by-a-flag:
    <<: *healthy
    setup: *define
    command: cmake -S . -B build -DOPTIONS=-fcommon
  merged-by-a-unity-build:
    <<: *healthy
    setup: *define
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
  clang-compiles-for-lto-and-links-without:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14 -DOPTIONS=-flto
    then: cmake --build build
    expect: block
    symptom: file format not recognized
    names: -flto
  clang-has-lto-on-both-sides:
    <<: *healthy
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14 -DOPTIONS=-flto -DCMAKE_EXE_LINKER_FLAGS=-flto
  gcc-needs-no-flag-to-link-lto:
    <<: *healthy
    command: cmake -S . -B build -DOPTIONS=-flto
  no-pie-for-the-compiler-only:
    command: cmake -S . -B build -DOPTIONS=-fno-pie
    then: cmake --build build
    expect: block
    symptom: when making a PIE object
    names: -no-pie
  no-pie-on-both-sides:
    <<: *healthy
    command: cmake -S . -B build -DOPTIONS=-fno-pie -DCMAKE_EXE_LINKER_FLAGS=-no-pie
