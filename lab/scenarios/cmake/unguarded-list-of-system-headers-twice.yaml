about: 'A header without a guard only includes system headers, and is reached twice before an #error.'
needs:
- debian
cases:
  macro-not-given:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(a a.c)
      common.h: |
        #include <stdio.h>
        #include <stdlib.h>
      u.h: |
        #pragma once
        #include "common.h"
        int u(void);
      a.c: |
        #include "common.h"
        #include "u.h"
        #ifndef BOARD
        #error "define BOARD"
        #endif
        int main(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: define BOARD
    names: BOARD
