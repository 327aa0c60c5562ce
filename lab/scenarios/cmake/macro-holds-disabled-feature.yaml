about: A project's macro expands to code that the flags rule out.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(app CXX)
    add_library(app app.cc)
    target_compile_options(app PRIVATE -fno-exceptions -fno-rtti)
  check.h: |
    #pragma once
    #include <stdexcept>
    #define FAIL(text) throw std::runtime_error(text)
    #define REQUIRE(condition, ...) \
      do { /* the caller's fault */ \
        if (!(condition)) FAIL(#condition); \
      } while (0)
  app.cc: |
    #include "check.h"
    int half(int n) {
      REQUIRE(n % 2 == 0,
              "odd");
      return n / 2;
    }
cases:
  two-macros-deep:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: exception handling disabled
    names: fexceptions|throw
  windows-line-ends:
    files:
      check.h: "#pragma once\r\n#include <stdexcept>\r\n#define FAIL(text) throw std::runtime_error(text)\r\n#define REQUIRE(condition,\
        \ ...) \\\r\n  do { /* the caller's fault */ \\\r\n    if (!(condition)) FAIL(#condition); \\\r\n  } while (0)\r\n"
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: exception handling disabled
    names: fexceptions|throw
  defined-if-absent:
    files:
      check.h: |
        #include <cstdio>
        #ifndef REQUIRE
        #define REQUIRE(c, text) if (!(c)) throw text
        #endif
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: exception handling disabled
    names: fexceptions|throw
  among-the-arguments:
    files:
      app.cc: |
        #define on_error(n, action) if ((n) < 0) { action; }
        int f(int n) { on_error(n, throw n); return n; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: exception handling disabled
    names: fexceptions|throw
  type-name:
    files:
      app.cc: |
        #include <typeinfo>
        #define NAME_OF(x) typeid(x).name()
        const char* f(int n) { return NAME_OF(n); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: typeid
    names: rtti
  launch-in-cxx:
    files:
      app.cc: |
        #define LAUNCH(k, n, ...) k##_kernel<<<n, n>>>(__VA_ARGS__)
        void fill_kernel(int*, int);
        void f(int* p, int n) { LAUNCH(fill, n, p, n); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: expected
    names: CUDA|nvcc
  typeof-in-strict-c:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C)
        set(CMAKE_C_STANDARD 11)
        set(CMAKE_C_EXTENSIONS OFF)
        add_library(app app.c)
      app.c: |
        #define SWAP(a, b) do { typeof(a) kept = a; a = b; b = kept; } while (0)
        void f(int* x, int* y) { SWAP(*x, *y); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: typeof
    names: typeof
  exceptions-on:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CXX)
        add_library(app app.cc)
        target_compile_options(app PRIVATE -fno-rtti)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  never-used:
    files:
      app.cc: |
        #include "check.h"
        int half(int n) { return n / 2; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  chosen-by-the-compilers-macro:
    files:
      check.h: |
        #include <cstdlib>
        #if defined(__cpp_exceptions)
        #define REQUIRE(c, text) if (!(c)) throw text
        #else
        #define REQUIRE(c, text) if (!(c)) abort()
        #endif
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  chosen-by-a-headers-macro:
    files:
      check.h: |
        #include <cstdlib>
        #ifndef EXIT_FAILURE
        #define REQUIRE(c, text) if (!(c)) throw text
        #else
        #define REQUIRE(c, text) if (!(c)) abort()
        #endif
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  given-by-a-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CXX)
        add_library(app app.cc)
        target_compile_options(app PRIVATE -fno-exceptions -fno-rtti)
        target_compile_definitions(app PRIVATE FAIL=puts)
      check.h: |
        #include <cstdio>
        #ifndef FAIL
        #define FAIL(text) throw text
        #endif
        #define REQUIRE(c, text) if (!(c)) FAIL(text)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  replaced-by-the-source:
    files:
      app.cc: |
        #include "check.h"
        #undef FAIL
        #define FAIL(text) return 0
        int half(int n) {
          REQUIRE(n % 2 == 0,
                  "odd");
          return n / 2;
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  replaced-by-an-outside-header:
    files:
      app.cc: |
        #define assert(c) if (!(c)) throw 1
        #include <assert.h>
        int f(int n) { assert(n); return n; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  a-function-until-it-is-defined:
    files:
      app.cc: |
        void FAIL(const char*);
        void f() { FAIL("x"); }
        #include "check.h"
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  argument-is-dropped:
    files:
      app.cc: |
        #define if_exceptions(code)
        void f() { if_exceptions(throw 1); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  argument-becomes-text:
    files:
      app.cc: |
        #define text_of(code) #code
        const char* f() { return text_of(throw 1); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  argument-is-pasted:
    files:
      app.cc: |
        #define call(what) do_##what ()
        void do_throw();
        void f() { call(throw); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  keyword-is-a-macro:
    files:
      check.h: |
        #define throw (void)
        #define REQUIRE(c, text) if (!(c)) throw text
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  inside-an-assertion:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CXX)
        add_library(app app.cc)
        target_compile_options(app PRIVATE -fno-exceptions -fno-rtti)
        target_compile_definitions(app PRIVATE NDEBUG)
      app.cc: |
        #include <cassert>
        #include "check.h"
        void f(int n) { assert(n ? 1 : FAIL("x")); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  in-an-unused-template:
    files:
      app.cc: |
        #include "check.h"
        template <class T> void f(T n) { if (n) throw n; }
        #define PLAIN(n) (n)
        int g(int n) { return PLAIN(n); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
