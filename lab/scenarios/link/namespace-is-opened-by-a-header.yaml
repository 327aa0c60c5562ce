about: A function is defined as util::describe. The header opens the namespace, so the caller never names it. zlib is not
  linked.
needs:
- debian
cases:
  using-in-header:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(s STATIC s.cpp)
        add_executable(a a.cpp)
        target_link_libraries(a s)
      s.h: |
        namespace util { const char* describe(); }
        using namespace util;
      s.cpp: |
        #include <zlib.h>
        #include "s.h"
        const char* util::describe(){ return zlibVersion(); }
      a.cpp: |
        #include "s.h"
        int main(){ return !describe(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: zlib|-lz
