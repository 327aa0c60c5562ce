about: A static assertion on macros looks refuted, but holds or is never evaluated.
needs:
- debian
cases:
  arithmetic-has-32-bits:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_library(a a.cc)
      a.cc: |
        #define HIGH (0xFFFFFFFFu << 8)
        #define LOW 0xFFu
        #define ALL 0xFFFFFFFFu
        static_assert((HIGH | LOW) == ALL, "the fields cover the word");
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  later-statement-of-a-macro-argument:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_library(a a.cc)
      a.cc: |
        #define LANES 4
        #define SOURCE(...) #__VA_ARGS__
        const char* k = SOURCE(
        typedef float real;
        static_assert(LANES == 32, "warp");
        );
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  file-included-in-an-unused-template:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_library(a a.cc)
      a.cc: |
        #define HAS_GPU 0
        template <class T> void run() {
        #include "b.inl"
        }
      b.inl: |
        static_assert(HAS_GPU, "no gpu");
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-19
    then: cmake --build build
    expect: pass
  comma-of-template-arguments:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_library(a a.cc)
      a.cc: |
        #define STRICT 0
        template <int A, int B> constexpr bool FITS = A < B;
        static_assert(STRICT && FITS<1, 2> || !STRICT, "");
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  value-restored-by-pop-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_library(a a.cc)
      a.cc: |
        #define N 8
        #pragma push_macro("N")
        #undef N
        #define N 1
        #pragma pop_macro("N")
        static_assert(N == 8, "");
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
