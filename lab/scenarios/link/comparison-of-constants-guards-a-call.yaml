about: A comparison of constants rules out the arm of a conditional expression or the body of a loop, so its call is not emitted.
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
  ternary-compare:
    files:
      main.c: |
        #include "extra.h"
        #define LEVEL 1
        int main(int argc, char** argv) {
          int r = (LEVEL > 2) ? dump_state(argc) : 0;
          return r;
        }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  ternary-compare2:
    files:
      main.c: |
        #include "extra.h"
        #define LEVEL 1
        int main(int argc, char** argv) {
          return LEVEL > 2 ? dump_state(argc) : 0;
        }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  for-zero:
    files:
      main.c: |
        #include "extra.h"
        #define GPUS 0
        int main(int argc, char** argv) {
          for (int i = 0; i < GPUS; i++) dump_state(i);
          return 0;
        }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      main.c: |
        #include "extra.h"
        #define LEVEL 3
        int main(int argc, char** argv) {
          int r = (argc > LEVEL) ? dump_state(argc) : 0;
          return r;
        }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: undefined reference to .dump_state
    names: dump_state
