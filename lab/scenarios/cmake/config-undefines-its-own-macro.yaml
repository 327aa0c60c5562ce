about: 'config.h removes a macro of the project. No system header brings it back before the #error.'
needs:
- debian
cases:
  no-backend:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(a a.c)
      config.h: |
        #undef ACME_HAVE_BACKEND
      a.c: |
        #include "config.h"
        #include <stdio.h>
        #ifndef ACME_HAVE_BACKEND
        #error no backend is configured
        #endif
        int main(void){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: no backend
    names: backend
