about: 'Only an extern "C" is under the #ifdef in the head of a function that calls an AVX intrinsic.'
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
        #ifdef __cplusplus
        extern "C"
        #endif
        void add(float* a, const float* b) {
          _mm256_storeu_ps(a, _mm256_add_ps(_mm256_loadu_ps(a), _mm256_loadu_ps(b)));
        }
        int main(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: target specific option mismatch
    names: mavx
