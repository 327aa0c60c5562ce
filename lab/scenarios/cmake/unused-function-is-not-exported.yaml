about: A macro, an earlier declaration or an unnamed namespace makes the unused function inline or local, so its intrinsics
  are not emitted.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
cases:
  avx-lower-macro:
    files:
      main.cpp: |
        #include <immintrin.h>
        #define simd_fn static inline __attribute__((always_inline))
        simd_fn void wide(float* p) { _mm256_storeu_ps(p, _mm256_set1_ps(0)); }
        int main() {}
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  avx-short-macro:
    files:
      main.cpp: |
        #include <immintrin.h>
        #define INL static inline
        INL void wide(float* p) { _mm256_storeu_ps(p, _mm256_set1_ps(0)); }
        int main() {}
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  avx-inline-declared:
    files:
      main.cpp: |
        #include <immintrin.h>
        inline void wide(float* p);
        void wide(float* p) { _mm256_storeu_ps(p, _mm256_set1_ps(0)); }
        int main() {}
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  avx-static-declared:
    files:
      main.cpp: |
        #include <immintrin.h>
        static void wide(float* p);
        void wide(float* p) { _mm256_storeu_ps(p, _mm256_set1_ps(0)); }
        int main() {}
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  avx-anon-class:
    files:
      main.cpp: |
        #include <immintrin.h>
        namespace { struct Wide { void fill(float*); }; }
        void Wide::fill(float* p) { _mm256_storeu_ps(p, _mm256_set1_ps(0)); }
        int main() {}
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      main.cpp: |
        #include <immintrin.h>
        #define INL static inline
        void wide(float* p) { _mm256_storeu_ps(p, _mm256_set1_ps(0)); }
        int main() {}
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: target specific option mismatch
    names: avx
