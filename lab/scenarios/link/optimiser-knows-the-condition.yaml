about: The optimiser sees that a stub always returns 0, or that a static variable is never set, and drops the call.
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
  inline-false-fn:
    files:
      main.c: |
        #include "extra.h"
        static inline int available(int device) { (void)device; return 0; }
        int main(int argc, char** argv) { if (available(argc)) dump_state(argc); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  inline-false-fn-arg:
    files:
      main.c: |
        #include "extra.h"
        static inline int available(int device) { return 0; }
        int main(int argc, char** argv) { if (available(argc)) dump_state(argc); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  static-null-ptr:
    files:
      main.c: |
        #include "extra.h"
        static void* device = 0;
        int main(int argc, char** v) { if (device) dump_state(argc); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  static-uninit-flag:
    files:
      main.c: |
        #include "extra.h"
        static int use_dump;
        int main(int argc, char** v) {
        #ifdef WITH_DUMP
          use_dump = argc > 1;
        #endif
          if (use_dump) dump_state(argc);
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
        static inline int available(int device) { return device; }
        int main(int argc, char** argv) { if (available(argc)) dump_state(argc); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && ./build/app
    expect: block
    symptom: undefined reference to .dump_state
    names: dump_state
