about: A pragma makes the reference weak, so the link does without a definition.
cases:
  weak-pragma-op:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        add_library(extra STATIC extra.c)
      main.c: |
        #include "extra.h"
        _Pragma("weak dump_state")
        int main(int argc, char** v) { if (dump_state != 0 && argc) dump_state(argc); return 0; }
      extra.h: |
        int dump_state(int n);
      extra.c: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  omp-weak:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      main.cpp: |
        #include <omp.h>
        #pragma weak omp_get_max_threads
        int threads() { return omp_get_max_threads(); }
        int main() { return omp_get_max_threads ? threads() < 1 : 0; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        add_library(extra STATIC extra.c)
      main.c: |
        #include "extra.h"

        int main(int argc, char** v) { if (dump_state != 0 && argc) dump_state(argc); return 0; }
      extra.h: |
        int dump_state(int n);
      extra.c: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: undefined reference to .dump_state
    names: dump_state
