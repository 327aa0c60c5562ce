about: A macro declares the function again with default visibility, so the shared library exports it.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C CXX)
    set(CMAKE_C_VISIBILITY_PRESET hidden)
    set(CMAKE_CXX_VISIBILITY_PRESET hidden)
    add_library(core SHARED core.c)
    add_executable(app main.c)
    target_link_libraries(app core)
  core.h: |
    int answer(void);
    #define EXPORT_SYMBOL(n) extern __typeof__(n) n __attribute__((visibility("default")))
  main.c: |
    #include "core.h"
    int main(void) { return answer(); }
cases:
  hid-typeof:
    files:
      core.c: |
        #include "core.h"
        EXPORT_SYMBOL(answer);
        int answer(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      core.c: |
        #include "core.h"

        int answer(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: undefined reference to .answer
    names: answer
