about: The call follows a throw, an abort or a continue that is always taken, so it is not emitted.
files:
  extra.h: |
    int dump_state(int n);
cases:
  throw-stub:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        add_library(extra STATIC extra.cpp)
      main.cpp: |
        #include "extra.h"
        #include <stdexcept>
        int save(int n) {
        #ifndef WITH_DUMP
          throw std::runtime_error("built without it");
        #endif
          return dump_state(n);
        }
        int main(int argc, char**) { return argc > 5 ? save(argc) : 0; }
      extra.cpp: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  exit-stub:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        add_library(extra STATIC extra.c)
      main.c: |
        #include "extra.h"
        #include <stdlib.h>
        int save(int n) {
        #ifndef WITH_DUMP
          abort();
        #endif
          return dump_state(n);
        }
        int main(int argc, char** v) { return argc > 5 ? save(argc) : 0; }
      extra.c: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  continue-const:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        add_library(extra STATIC extra.c)
      main.c: |
        #include "extra.h"
        #define HAVE_DUMP 0
        int main(int argc, char** argv) {
          for (int i = 0; i < argc; i++) {
            if (!HAVE_DUMP) continue;
            dump_state(i);
          }
          return 0;
        }
      extra.c: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        add_library(extra STATIC extra.cpp)
      main.cpp: |
        #include "extra.h"
        #include <stdexcept>
        int save(int n) {
        #ifdef WITH_DUMP
          throw std::runtime_error("built without it");
        #endif
          return dump_state(n);
        }
        int main(int argc, char**) { return argc > 5 ? save(argc) : 0; }
      extra.cpp: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: undefined reference to .dump_state
    names: dump_state
