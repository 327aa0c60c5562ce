about: A run-time length check that mentions sizeof comes before an AVX intrinsic. The flag is still needed.
needs:
- debian
cases:
  no-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(a a.c)
      a.c: |
        #include <immintrin.h>
        #include <stddef.h>
        void add(float* a, const float* b, size_t bytes) {
          if (bytes < 8 * sizeof(float)) return;
          _mm256_storeu_ps(a, _mm256_add_ps(_mm256_loadu_ps(a), _mm256_loadu_ps(b)));
        }
        int main(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: target specific option mismatch
    names: mavx
