about: The condition is false at compile time, so the call behind it is not emitted.
files:
  extra.h: |
    int dump_state(int n);
cases:
  brace-const:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        add_library(extra STATIC extra.cpp)
      main.cpp: |
        #include "extra.h"
        constexpr bool with_dump{false};
        int main(int argc, char**) {
          if (with_dump) dump_state(argc);
          return 0;
        }
      extra.cpp: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  expr-const:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        add_library(extra STATIC extra.cpp)
      main.cpp: |
        #include "extra.h"
        #define LEVEL 1
        constexpr bool with_dump = LEVEL > 2;
        int main(int argc, char**) {
          if (with_dump) dump_state(argc);
          return 0;
        }
      extra.cpp: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  cpu-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        add_library(extra STATIC extra.c)
      main.c: |
        #include "extra.h"
        #define HAVE_NEON 0
        #define have_neon(flags) (HAVE_NEON && ((flags) & 4))
        int main(int argc, char** argv) {
          if (have_neon(argc)) dump_state(argc);
          return 0;
        }
      extra.c: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  lower-define-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        add_library(extra STATIC extra.c)
        target_compile_definitions(app PRIVATE with_dump=0)
      main.c: |
        #include "extra.h"
        int main(int argc, char** v) { if (with_dump) dump_state(argc); return 0; }
      extra.c: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  strcmp-const:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        add_library(extra STATIC extra.c)
      main.c: |
        #include "extra.h"
        #include <string.h>
        #define BACKEND "cpu"
        int main(int argc, char** argv) {
          if (strcmp(BACKEND, "gpu") == 0) dump_state(argc);
          return 0;
        }
      extra.c: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  template-param:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        add_library(extra STATIC extra.cpp)
      main.cpp: |
        #include "extra.h"
        template <bool Verbose> int work(int n) { if (Verbose) dump_state(n); return 0; }
        int main(int argc, char**) { return work<false>(argc); }
      extra.cpp: |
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
        constexpr bool with_dump{true};
        int main(int argc, char**) {
          if (with_dump) dump_state(argc);
          return 0;
        }
      extra.cpp: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: undefined reference to .dump_state
    names: dump_state
