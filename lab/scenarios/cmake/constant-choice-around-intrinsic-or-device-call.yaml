about: A constant chooses the other branch, so the compiler drops the intrinsic or the device call.
cases:
  macro-and-ternary:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_compile_definitions(app PRIVATE HAVE_POPCNT=0)
      main.c: |
        #include <immintrin.h>
        unsigned bits(unsigned x) { return HAVE_POPCNT ? _mm_popcnt_u32(x) : __builtin_popcount(x); }
        int main(void) { return bits(0); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  sizeof:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
      main.c: |
        #include <immintrin.h>
        unsigned bits(unsigned long x) {
          if (sizeof(long) == 4)
            return _mm_popcnt_u32(x);
          return __builtin_popcountl(x);
        }
        int main(void) { return bits(0); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  kernel:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX CUDA)
        add_library(ptx STATIC a.cu b.cu)
        set_target_properties(ptx PROPERTIES CUDA_ARCHITECTURES 75)
      a.cu: |
        constexpr bool kShade = false;
        __device__ float shade(float x);
        __global__ void k(float *p) { p[0] = kShade ? shade(p[0]) : 0; }
      b.cu: |
        __device__ float shade(float x) { return x * 2; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
