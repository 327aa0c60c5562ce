about: The guard is a false constant of a header or an enumeration, so the code behind it is not emitted.
needs:
- cuda-12.4
cases:
  avx-const-in-header:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      main.cpp: |
        #include <immintrin.h>
        #include "config.h"
        static void wide(float* p) { _mm256_storeu_ps(p, _mm256_set1_ps(0)); }
        void fill(float* p) { if (kUseAvx) wide(p); }
        int main() { float v[8] = {}; fill(v); return v[0]; }
      config.h: |
        constexpr bool kUseAvx = false;
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  cu-cross-debug:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX CUDA)
        add_executable(app main.cu)
        target_sources(app PRIVATE other.cu)
      main.cu: |
        __device__ void check(float x);
        #include "config.h"
        __global__ void k(float* v) { if (kCheck) check(*v); }
        int main() { return 0; }
      config.h: |
        constexpr bool kCheck = false;
      other.cu: |
        __device__ void check(float x) { }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  avx-static-cond-enum:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      main.cpp: |
        #include <immintrin.h>
        enum { use_avx = 0 };
        void fill(float* p) { if (use_avx) _mm256_storeu_ps(p, _mm256_set1_ps(0)); }
        int main() { float v[8] = {}; fill(v); return v[0]; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      main.cpp: |
        #include <immintrin.h>
        #include "config.h"
        static void wide(float* p) { _mm256_storeu_ps(p, _mm256_set1_ps(0)); }
        void fill(float* p) { if (p) wide(p); }
        int main() { float v[8] = {}; fill(v); return v[0]; }
      config.h: |
        constexpr bool kUseAvx = true;
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && ./build/app
    expect: block
    symptom: target specific option mismatch
    names: avx
