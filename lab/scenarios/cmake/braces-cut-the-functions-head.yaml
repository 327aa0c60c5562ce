about: Braces in a member initialiser or a template argument stand before the body of a template or an inline function that
  nothing uses.
needs:
- cuda-12.4
cases:
  throw-in-constructor:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE -fno-exceptions)
      ring.h: |
        #pragma once
        template <class T> class Ring {
         public:
          explicit Ring(int n);
         private:
          int head_, size_;
        };
        template <class T>
        Ring<T>::Ring(int n) : head_{0}, size_(n) {
          if (n <= 0) throw n;
        }
      main.cpp: |
        #include "ring.h"
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  trait-with-braces:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE -fno-exceptions)
      u.h: |
        #include <type_traits>
        template <class T, class = std::enable_if_t<std::is_integral<T>{}>>
        T checked(T n) { if (n < 0) throw n; return n; }
      main.cpp: |
        #include "u.h"
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  intrinsic-in-constructor:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
      v.h: |
        #include <immintrin.h>
        struct V { V(float); int n; float s; float d[8]; };
        inline V::V(float x) : n{8}, s(x) { _mm256_storeu_ps(d, _mm256_set1_ps(x)); }
      main.cpp: |
        #include "v.h"
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  new-gpu-function-in-constructor:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(app STATIC k.cu)
      k.cu: |
        template <class T> struct Acc { __device__ Acc(int); int a, b; };
        template <class T> __device__ Acc<T>::Acc(int n) : a{n}, b(n) { a = __reduce_add_sync(~0u, T(n)); }
        __global__ void k(int* v) { *v = 1; }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
