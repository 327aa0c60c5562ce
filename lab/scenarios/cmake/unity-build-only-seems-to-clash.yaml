about: Sources of a unity build that seem to define one name twice, and do not.
needs: []
cases:
  ctor-brace-then-paren:
    files:
      a.cpp: |
        #include <vector>
        struct A { A(); std::vector<int> items; int count; };
        A::A() : items{}, count(0) {}
      b.cpp: |
        #include <vector>
        struct B { B(); std::vector<int> items; int count; };
        B::B() : items{}, count(0) {}
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)

    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  enable-if-braces:
    files:
      a.cpp: |
        #include <type_traits>
        template <class T> typename std::enable_if<std::is_integral<T>{}, T>::type conv(T v) { return v; }
      b.cpp: |
        #include <type_traits>
        template <class T> typename std::enable_if<std::is_floating_point<T>{}, T>::type conv(T v) { return v; }
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)

    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  glsl:
    files:
      a.cpp: |
        #include "gl.h"
        const char* shaderA = GLSL(
          uniform mat4 m;
          void main() { gl_Position = m[0]; }
        );
      b.cpp: |
        #include "gl.h"
        const char* shaderB = GLSL(
          uniform mat4 m;
          void main() { gl_Position = m[0]; }
        );
      gl.h: |
        #pragma once
        #define GLSL(s) "#version 330\n" #s
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)

    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  method-name-on-own-line:
    files:
      a.cpp: |
        struct A { void run(int); };
        void
        A::
        run(int n)
        {
        }
      b.cpp: |
        struct B { void run(int); };
        void
        B::
        run(int n)
        {
        }
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)

    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  pair-const-key:
    files:
      a.cpp: |
        #include <utility>
        struct KeyA {};
        static int weigh(const std::pair<const KeyA, int>& p) { return p.second; }
      b.cpp: |
        #include <utility>
        struct KeyB {};
        static int weigh(const std::pair<const KeyB, int>& p) { return p.second; }
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)

    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  int128:
    files:
      a.cpp: |
        static int bits(unsigned v) { return 32; }
      b.cpp: |
        static int bits(unsigned __int128) { return 128; }
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)

    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  alias-after-macro:
    files:
      a.cpp: |
        #include "w.h"
        WARNINGS_PUSH
        #include <vector>
        WARNINGS_POP

        using Ints = std::vector<int>;
      b.cpp: |
        #include "w.h"
        WARNINGS_PUSH
        #include <vector>
        WARNINGS_POP

        using Ints = std::vector<int>;
      w.h: |
        #define WARNINGS_PUSH _Pragma("GCC diagnostic push")
        #define WARNINGS_POP _Pragma("GCC diagnostic pop")
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)

    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  multiversion:
    files:
      a.cpp: |
        #include "t.h"
        FOR_ANY int sum(int n) { return n; }
      b.cpp: |
        #include "t.h"
        FOR_AVX2 int sum(int n) { return n; }
      t.h: |
        #define FOR_ANY __attribute__((target("default")))
        #define FOR_AVX2 __attribute__((target("avx2")))
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)

    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  cond-close-in-ns:
    files:
      a.cpp: |
        namespace A {
        int f() {
        #ifdef X
         return 1; }
        #else
         return 2; }
        #endif
        int limit = 1;
        }
      b.cpp: |
        namespace B {
        int f() {
        #ifdef X
         return 1; }
        #else
         return 2; }
        #endif
        int limit = 1;
        }
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)

    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  macro-opens-function:
    files:
      a.cpp: |
        #include "t.h"
        TEST_CASE(tA)
          check(1);
          int result = 2;
          check(result);
        TEST_DONE
      b.cpp: |
        #include "t.h"
        TEST_CASE(tB)
          check(1);
          int result = 2;
          check(result);
        TEST_DONE
      t.h: |
        #pragma once
        inline void check(int){}
        #define TEST_CASE(n) void n() {
        #define TEST_DONE }
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)

    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  header-opens-namespace:
    files:
      a.cpp: |
        #include "beginA.h"
        int kernel(int n) { return n; }
        #include "end.h"
      b.cpp: |
        #include "beginB.h"
        int kernel(int n) { return n; }
        #include "end.h"
      beginA.h: |
        namespace sse {
      beginB.h: |
        namespace avx {
      end.h: |
        }
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)

    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  guard-by-flag-undef:
    files:
      a.cpp: |
        #ifdef NEED
        static int twice(int n) { return 2*n; }
        #undef NEED
        #endif
      b.cpp: |
        #ifdef NEED
        static int twice(int n) { return 2*n; }
        #undef NEED
        #endif
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)
        target_compile_definitions(demo PRIVATE NEED)
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  outside-unique-name:
    files:
      a.cpp: |
        #include <reg.h>
        static int REG_ANON = 1;
      b.cpp: |
        #include <reg.h>
        static int REG_ANON = 1;
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)
        target_include_directories(demo PRIVATE $ENV{HOME}/sdk)
    setup: mkdir ~/sdk; printf '#define C2(a,b) a##b\n#define C(a,b) C2(a,b)\n#define REG_ANON C(v,__COUNTER__)\n' > ~/sdk/reg.h
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  skip-no-ext:
    files:
      a.cpp: |
        static int twice(int n) { return 2*n; }
      b.cpp: |
        static int twice(int n) { return 2*n; }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)
        set_source_files_properties(a PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  ninth-no-ext:
    files:
      a.cpp: |
        static int twice(int n) { return 2*n; }
      b.cpp: |
        static int twice(int n) { return 2*n; }
      f0.cpp: |
        int f0() { return 1; }
      f1.cpp: |
        int f1() { return 1; }
      f2.cpp: |
        int f2() { return 1; }
      f3.cpp: |
        int f3() { return 1; }
      f4.cpp: |
        int f4() { return 1; }
      f5.cpp: |
        int f5() { return 1; }
      f6.cpp: |
        int f6() { return 1; }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp f0 f1 f2 f3 f4 f5 f6 b.cpp)
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
