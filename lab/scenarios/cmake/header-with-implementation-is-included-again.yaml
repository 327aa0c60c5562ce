about: A single-header library has its implementation after its include guard, or a header has `#pragma once` only for MSVC.
  The second include brings more.
cases:
  implementation-brings-a-header:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
      pack.h: |
        #ifndef PACK_H
        #define PACK_H
        #include <stddef.h>
        int pack(int);
        #endif

        #ifdef PACK_IMPLEMENTATION
        #include <algorithm>
        #include <cstring>
        #define PACK_LIMIT 8
        int pack(int n) { return std::min(n, PACK_LIMIT); }
        #endif
      app.h: |
        #pragma once
        #include "pack.h"
      main.cpp: |
        #include "app.h"
        #define PACK_IMPLEMENTATION
        #include "pack.h"
        int main(int, char** v) { return std::strlen(v[0]) == 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  implementation-defines-a-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
      pack.h: |
        #ifndef PACK_H
        #define PACK_H
        #include <stddef.h>
        int pack(int);
        #endif

        #ifdef PACK_IMPLEMENTATION
        #include <algorithm>
        #include <cstring>
        #define PACK_LIMIT 8
        int pack(int n) { return std::min(n, PACK_LIMIT); }
        #endif
      app.h: |
        #pragma once
        #include "pack.h"
      main.cpp: |
        #include "app.h"
        #define PACK_IMPLEMENTATION
        #include "pack.h"
        #if PACK_LIMIT < 4
        #error The limit is too small
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  once-only-for-msvc:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app main.c)
      t.h: |
        #ifdef _MSC_VER
        #pragma once
        #endif
        #ifdef WIDE
        #define BITS 64
        #endif
      main.c: |
        #include "t.h"
        #define WIDE
        #include "t.h"
        #ifndef BITS
        #error no width
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
