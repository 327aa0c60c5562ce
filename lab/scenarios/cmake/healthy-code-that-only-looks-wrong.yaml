about: A source has the look of code that its flags rule out, and compiles.
cases:
  throw-pragma-optimize:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_executable(app main.cc)
        target_compile_options(app PRIVATE -fno-exceptions)
      main.cc: |
        #pragma GCC optimize("exceptions")
        int main(int n, char**) { if (n > 5) throw 1; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  catch-macro-of-outside-header:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_executable(app main.cc)
        target_compile_options(app PRIVATE -fno-exceptions)
        target_include_directories(app PRIVATE $ENV{HOME}/inc)
      main.cc: |
        #include <noexc.h>
        int main(int n, char**) { try { return 0; } catch (int e) { return 1; } }
    setup: mkdir ~/inc; printf '#define try if (true)\n#define catch(x) else\n' > ~/inc/noexc.h
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  throw-expression-after-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_executable(app main.cc)
      main.cc: |
        #include <stdexcept>
        #define unless(x) if (!(x))
        int f(int n) {
          switch (n) { default: unless(n) throw (n); }
          if (n) {} else unless(n) throw(n);
          return 0;
        }
        #define FORCE
        #define when(x) if (x)
        int main(int n, char**) { FORCE when(n > 5) throw (n); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  spaceship-as-two-tokens:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_executable(app main.cc)
        target_compile_options(app PRIVATE -std=c++17)
      main.cc: |
        struct A { bool operator<=(A) { return true; } };
        template <bool (A::*)(A)> struct B {};
        B<&A::operator<=> b;
        int main() {}
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  error-satisfied-by-wrapper:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #ifndef BOARD
        #error no board
        #endif
        int main(void) { return 0; }
    setup: printf '#!/bin/sh\nexec gcc -DBOARD=2 "$@"\n' > ~/cc; chmod +x ~/cc
    command: cmake -S . -B build -DCMAKE_C_COMPILER=$HOME/cc
    then: cmake --build build && build/app
    expect: pass
  error-satisfied-by-pragma-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #pragma GCC target("avx2")
        #ifndef __AVX2__
        #error needs avx2
        #endif
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  intrinsic-by-define:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        target_compile_definitions(app PRIVATE "Hot=__attribute__((target(\"sse4.2\")))")
      main.c: |
        #include <immintrin.h>
        Hot unsigned f(unsigned x) { return _mm_crc32_u32(x, 1); }
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  intrinsic-behind-constant:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #include <immintrin.h>
        #define HAS_CRC 0
        unsigned f(unsigned x) { if (HAS_CRC) return _mm_crc32_u32(x, 1); return x; }
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  omp-stub-in-cxx:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_executable(app a.cc main.cc)
      a.cc: |
        extern "C" auto omp_get_max_threads() noexcept -> int { return 1; }
      main.cc: |
        #include <omp.h>
        int main(void) { return omp_get_max_threads() < 1; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  step-shell-builtin:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        add_custom_target(gen ALL COMMAND echo a COMMAND wait COMMAND hash ls COMMAND alias COMMAND getopts a b -a)
      main.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
