about: The kernel adds to a float member. The file has another struct of that name whose member is a double.
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(p CUDA)
    add_library(k k.cu)
cases:
  other-namespace:
    files:
      k.cu: |
        #include "tally.h"
        namespace host {
        struct Tally { double energy; };
        }
        __global__ void deposit(Tally* t, float s) { atomicAdd(&t->energy, s); }
      tally.h: |
        struct Tally { float energy; };
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
  inactive-branch:
    files:
      k.cu: |
        #ifdef USE_DOUBLE
        struct Tally { double energy; };
        #else
        struct __align__(8) Tally { float energy; };
        #endif
        __global__ void deposit(Tally* t, float s) { atomicAdd(&t->energy, s); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
  qualified-name:
    files:
      k.cu: |
        namespace ref { struct Tally { double energy; }; }
        namespace gpu { typedef struct { float energy; } Tally; }
        __global__ void deposit(gpu::Tally* t, float s) { atomicAdd(&t->energy, s); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
