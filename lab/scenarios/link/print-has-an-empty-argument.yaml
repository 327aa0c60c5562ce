about: A static library without PIC prints to stderr, with an empty string as one argument.
needs:
- debian
cases:
  plural:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_library(log STATIC log.c)
        add_library(api SHARED api.c)
        target_link_libraries(api log)
      log.c: |
        #include <stdio.h>
        void report(int n) {
          fprintf(stderr, "%d error%s\n", n, n > 1 ? "s" : "");
        }
      api.c: |
        void report(int);
        void api(int n) { report(n); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: PIC
