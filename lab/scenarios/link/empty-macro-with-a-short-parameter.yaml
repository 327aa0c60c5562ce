about: The macro drops its argument, although the letter that names the parameter occurs in the word while.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_executable(app main.c)
    add_library(extra STATIC extra.c)
  extra.h: |
    int dump_state(int n);
  extra.c: |
    int dump_state(int n) { return n; }
cases:
  one-letter-param:
    files:
      main.c: |
        #include "extra.h"
        #define TRACE(e) do { } while (0)
        int main(int argc, char** v) { TRACE(dump_state(argc)); return 0; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      main.c: |
        #include "extra.h"
        #define TRACE(e) do { e; } while (0)
        int main(int argc, char** v) { TRACE(dump_state(argc)); return 0; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: undefined reference to .dump_state
    names: dump_state
