about: Code that comes near a fault of intrinsics, of a package's own checks, or of an absent program or language.
needs:
- cuda-12.4
cases:
  simd-never-emitted:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_library(a STATIC a.cpp)
      a.cpp: |
        #include <immintrin.h>
        template <class T>
        void t(T* p) { _mm256_storeu_ps(p, _mm256_setzero_ps()); }
        inline void i(float* p) { _mm256_storeu_ps(p, _mm256_setzero_ps()); }
        static void s(float* p) { _mm256_storeu_ps(p, _mm256_setzero_ps()); }
        namespace {
        void n(float* p) { _mm256_storeu_ps(p, _mm256_setzero_ps()); }
        }
        struct S {
        void m(float* p) { _mm256_storeu_ps(p, _mm256_setzero_ps()); }
        };
        #ifdef __AVX__
        void g(float* p) { _mm256_storeu_ps(p, _mm256_setzero_ps()); }
        #endif
        void sse2(float* p) { _mm_storeu_ps(p, _mm_setzero_ps()); }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  simd-by-pragma-in-header:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_library(a STATIC a.c)
      a.c: |
        #include "avx.h"
        void f(float* p) { _mm256_storeu_ps(p, _mm256_setzero_ps()); }
      avx.h: |
        #include <immintrin.h>
        #pragma GCC target("avx2")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  simd-by-source-flags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_library(a STATIC a.c)
        set_source_files_properties(a.c PROPERTIES COMPILE_FLAGS -mavx2)
      a.c: |
        #include <immintrin.h>
        void f(float* p) { _mm256_storeu_ps(p, _mm256_setzero_ps()); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  simd-by-unknown-flags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        execute_process(COMMAND sh -c "echo -mavx" OUTPUT_VARIABLE simd OUTPUT_STRIP_TRAILING_WHITESPACE)
        add_library(a STATIC a.c)
        target_compile_options(a PRIVATE ${simd})
      a.c: |
        #include <immintrin.h>
        void f(float* p) { _mm256_storeu_ps(p, _mm256_setzero_ps()); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  gpu-guarded-or-other-type:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app CUDA)
        add_library(k STATIC k.cu)
      k.cu: |
        __global__ void k(float* sum, double* wide, int* n) {
          atomicAdd(&sum[0], wide[0]);
        #if __CUDA_ARCH__ >= 610
          n[0] = __dp4a(n[0], n[1], n[2]);
        #endif
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build
    expect: pass
  package-macro-with-a-text:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_executable(a a.cpp)
        target_include_directories(a PRIVATE $ENV{HOME}/p/include)
        target_compile_definitions(a PRIVATE PK_BACKEND="cpu")
      a.cpp: |
        #include <pk/pk.h>
        int main(void) { return 0; }
    setup: |
      mkdir -p ~/p/include/pk && cd ~/p/include/pk && printf "#include <limits.h>\n#if !defined(PK_BACKEND) || CHAR_BIT != 8\n#error choose a back end\n#endif\n#ifdef PK_EXTRA\n#include <extra/extra.h>\n#endif\n" > pk.h
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  package-macro-from-generated-header:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_executable(a a.cpp)
        target_include_directories(a PRIVATE $ENV{HOME}/p/include)
        file(WRITE ${CMAKE_BINARY_DIR}/c.h "#define PK_BACKEND")
        target_include_directories(a PRIVATE ${CMAKE_BINARY_DIR})
      a.cpp: |
        #include "c.h"
        #include <pk/pk.h>
        int main(void) { return 0; }
    setup: |
      mkdir -p ~/p/include/pk && cd ~/p/include/pk && printf "#include <limits.h>\n#if !defined(PK_BACKEND) || CHAR_BIT != 8\n#error choose a back end\n#endif\n#ifdef PK_EXTRA\n#include <extra/extra.h>\n#endif\n" > pk.h
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  package-macro-with-arguments:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_executable(a a.cpp)
        target_include_directories(a PRIVATE $ENV{HOME}/p/include)
      a.cpp: |
        #define PK_BACKEND(x) x
        #include <pk/pk.h>
        int main(void) { return 0; }
    setup: |
      mkdir -p ~/p/include/pk && cd ~/p/include/pk && printf "#include <limits.h>\n#if !defined(PK_BACKEND) || CHAR_BIT != 8\n#error choose a back end\n#endif\n#ifdef PK_EXTRA\n#include <extra/extra.h>\n#endif\n" > pk.h
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  package-lacks-a-header:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_executable(a a.cpp)
        target_include_directories(a PRIVATE $ENV{HOME}/p/include)
        target_compile_definitions(a PRIVATE PK_BACKEND PK_EXTRA)
      a.cpp: |
        #include <pk/pk.h>
        int main(void) { return 0; }
    setup: |
      mkdir -p ~/p/include/pk && cd ~/p/include/pk && printf "#include <limits.h>\n#if !defined(PK_BACKEND) || CHAR_BIT != 8\n#error choose a back end\n#endif\n#ifdef PK_EXTRA\n#include <extra/extra.h>\n#endif\n" > pk.h
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'extra/extra.h: No such file'
    names: extra/extra
  absent-program-is-tolerated:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        execute_process(COMMAND gpu-lister RESULT_VARIABLE status OUTPUT_VARIABLE gpus)
        if(status EQUAL 0 OR NOT gpus STREQUAL "")
          message(FATAL_ERROR "unexpected")
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  c-checks-that-need-no-c:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app CXX)
        include(CheckSymbolExists)
        check_symbol_exists(printf stdio.h HAS_PRINTF)
        include(CheckIncludeFile)
        set(HAS_STDIO 1)
        check_include_file(stdio.h HAS_STDIO)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  archive-of-the-same-gcc:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_executable(a a.cpp)
        target_link_libraries(a $ENV{HOME}/libf.a)
      a.cpp: |
        int f();
        int main() { return f(); }
    setup: |
      cd ~ && printf "#include <iostream>\n#include <fstream>\n#include <thread>\nint f() { static std::ofstream o(\"x\"); std::thread([] {}).join(); throw std::range_error(\"x\"); }" > f.cc && g++ -c f.cc && ar rcs libf.a f.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
