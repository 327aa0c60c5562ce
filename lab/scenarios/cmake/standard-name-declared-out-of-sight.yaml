about: The project declares a name, or asks for it, in an unusual way.
needs:
- debian
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.18)
    project(demo C CXX)
    add_executable(app main.cpp)

cases:
  class-named-std:
    files:
      main.cpp: |
        #include <cstddef>
        namespace my { struct std { typedef int mutex; }; std::mutex m; }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  macro-opens-std:
    files:
      main.cpp: |
        #define OPEN namespace std {
        #include "a.h"
        std::mutex m;
        int main() { return 0; }
      a.h: |
        OPEN struct mutex {}; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  std-with-an-attribute:
    files:
      main.cpp: |
        #include <cstddef>
        namespace std _GLIBCXX_VISIBILITY(default) { struct mutex {}; }
        std::mutex m;
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  macro-stands-for-std:
    files:
      main.cpp: |
        #define NS std
        namespace NS { struct mutex {}; }
        std::mutex m;
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  std-as-an-argument:
    files:
      main.cpp: |
        #define BEGIN(n) namespace n {
        BEGIN(std) struct mutex {}; }
        std::mutex m;
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  attribute-after-the-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(app main.cpp)
        target_compile_definitions(app PRIVATE may_alias=)
      main.cpp: |
        typedef unsigned uint32_t may_alias;
        uint32_t x;
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  feature-macro-through-another:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -std=c99)

      main.c: |
        #define V (200809L)
        #define _POSIX_C_SOURCE V
        #include <time.h>
        int main(void) { return CLOCK_REALTIME; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  feature-macro-through-a-flag:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -std=c99 "-DV=(200809L)")

      main.c: |
        #define _POSIX_C_SOURCE V
        #include <time.h>
        int main(void) { return CLOCK_REALTIME; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  variable-shadowed-by-decltype:
    files:
      main.cpp: |
        #include <set>
        struct B { bool contains(int) { return 0; } };
        int f(std::set<int> &s) { { decltype(B()) s; return s.contains(1); } }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  joined-from-many-pieces:
    files:
      main.cpp: |
        #include <zlib.h>
        #define L(a,b,c) int zlib_##a##_##b##_##c##_x() { return 0; }
        L(do,it,now)
        int f() { return zlib_do_it_now_x(); }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  declarator-in-brackets:
    files:
      main.cpp: |
        #include <zlib.h>
        int f() { int (zlib_n) = 1; return zlib_n; }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  final-class-with-a-macro:
    files:
      main.cpp: |
        #include <zlib.h>
        #define API
        struct API zlib_thing final { };
        int g() { zlib_thing t; return 0; }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  final-class-with-an-alignment:
    files:
      main.cpp: |
        #include <zlib.h>
        struct alignas(8) zlib_thing final { };
        int g() { zlib_thing t; return 0; }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  nested-namespace:
    files:
      main.cpp: |
        namespace my::time { int now() { return 0; } }
        namespace my { int g() { return time::now(); } }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  second-of-a-list-with-braces:
    files:
      main.cpp: |
        #include <zlib.h>
        int zlib_a = 1, zlib_b;
        struct S { int a, zlib_c; int f() { return zlib_c; } };
        void g() { if (int a = 1, zlib_d{2}; a) zlib_b = zlib_d; }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
