about: A flag defines the include guard for one source, so only the other defines the variable.
files:
  g.h: |
    #ifndef G_H
    #define G_H
    int verbose;
    #endif
  main.c: |
    #include "g.h"
    int main(void) { return verbose; }
  util.c: |
    #include "g.h"
    extern int verbose;
    int get(void) { return verbose; }
cases:
  twice-guard-by-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c util.c)
        set_source_files_properties(util.c PROPERTIES COMPILE_DEFINITIONS G_H)
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c util.c)
        set_source_files_properties(util.c PROPERTIES COMPILE_DEFINITIONS OTHER)
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: multiple definition
    names: verbose
