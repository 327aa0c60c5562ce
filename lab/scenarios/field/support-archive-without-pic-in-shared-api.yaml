about: A shared library takes in the tree's own static support library, which is compiled without -fPIC. https://github.com/tpoechtrager/apple-libtapi/issues/11
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(stubtools C CXX)
    option(ENABLE_PIC "Position independent code" OFF)
    set(API_KIND SHARED CACHE STRING "SHARED or STATIC")
    if(ENABLE_PIC)
      add_compile_options(-fPIC)
    endif()
    add_subdirectory(lib/Support)
    add_subdirectory(projects/api)
  lib/Support/CMakeLists.txt: |
    add_library(Support STATIC regerr.c)
  lib/Support/regerr.c: |
    #include <stdio.h>
    int reg_errors;
    void reg_report(const char *m) { ++reg_errors; fputs(m, stderr); }
  projects/api/CMakeLists.txt: |
    add_library(stubapi ${API_KIND} api.cpp)
    target_link_libraries(stubapi PRIVATE Support)
  projects/api/api.cpp: |
    extern "C" void reg_report(const char *);
    void parse() { reg_report("bad stub"); }
cases:
  no-pic:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: (?i)PIC|position.independent
  pic:
    command: cmake -S . -B build -DENABLE_PIC=ON
    then: cmake --build build
    expect: pass
  static-api:
    command: cmake -S . -B build -DAPI_KIND=STATIC
    then: cmake --build build
    expect: pass
