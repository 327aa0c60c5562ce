about: The logging macro opens a statement that is never run, so the calls that are streamed into it are not emitted.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
    add_library(extra STATIC extra.cpp)
  extra.h: |
    int dump_state(int n);
  extra.cpp: |
    int dump_state(int n) { return n; }
cases:
  dlog-stream:
    files:
      main.cpp: |
        #include "extra.h"
        #include <iostream>
        #define DLOG while (false) std::cerr
        int main(int argc, char**) {
          DLOG << dump_state(argc);
          return 0;
        }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  dlog-stream-level:
    files:
      main.cpp: |
        #include "extra.h"
        #include <iostream>
        #define MAX_LEVEL 1
        #define LOG(level) if (level > MAX_LEVEL) ; else std::cerr
        int main(int argc, char**) {
          LOG(3) << dump_state(argc);
          return 0;
        }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      main.cpp: |
        #include "extra.h"
        #include <iostream>
        #define DLOG std::cerr
        int main(int argc, char**) {
          DLOG << dump_state(argc);
          return 0;
        }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: undefined reference to .dump_state
    names: dump_state
