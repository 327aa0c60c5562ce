about: A source names a function of a library that is not linked, in code that the compiler drops.
needs:
- debian
cases:
  maths-on-literals:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #include <math.h>
        #include <float.h>
        int main(void) { double e = sqrt(DBL_EPSILON) + sin(M_PI_2) + exp(1e0) + sqrt(2.f) + log(0x10); return e < 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  call-after-return:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #include <zlib.h>
        int main(void) {
          return 0;
          zlibVersion();
        }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  call-in-switch-constant:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #include <zlib.h>
        #define CODEC 0
        int main(void) { switch (CODEC) { case 1: zlibVersion(); break; default: break; } return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  call-behind-inline-false:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #include <zlib.h>
        static inline int has_zlib(void) { return 0; }
        int main(void) { if (has_zlib()) zlibVersion(); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
  call-behind-function-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #include <zlib.h>
        #define is_enabled(x) 0
        int main(void) { if (is_enabled(zlib)) zlibVersion(); return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  call-behind-local-zero:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #include <zlib.h>
        int main(void) { int packed = 0; if (packed) zlibVersion(); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
  call-behind-argument:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #include <zlib.h>
        static int save(int packed) { if (packed) zlibVersion(); return 0; }
        int main(void) { return save(0); }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
  call-behind-enumerator:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_executable(app main.cc)
      main.cc: |
        #include <zlib.h>
        enum class Codec { none, zlib };
        constexpr Codec codec = Codec::none;
        int main() { if (codec == Codec::zlib) zlibVersion(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  call-in-unused-lambda:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_executable(app main.cc)
      main.cc: |
        #include <zlib.h>
        int main() { auto version = [] { return zlibVersion(); }; (void)version; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  derived-object-optimised-away:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_executable(app main.cc)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.so)
      lib.h: |
        struct Base { virtual int run(); };
        int version();
      lib.in.cc: |
        #include "lib.h"
        int Base::run() { return 0; }
        int version() { return 0; }
      main.cc: |
        #include "lib.h"
        struct Mine : Base { int run() override { return 0; } };
        int main() { Mine m; return m.run() + version(); }
    setup: mkdir v; g++ -fno-rtti -shared -fPIC lib.in.cc -o v/libv.so
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
