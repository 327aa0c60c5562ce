about: Inline PTX without volatile is too new for the architecture, but nothing uses its result, so it never reaches the assembler.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX CUDA)
    add_library(limbs STATIC limbs.cu)
cases:
  store-behind-an-ifdef:
    files:
      limbs.cu: |
        __global__ void dot(unsigned* v) {
          unsigned r = 0;
        asm("dp4a.u32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(v[1]), "r"(v[2]), "r"(v[3]));
        #ifdef KEEP
        v[0] = r;
        #endif
        }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build
    expect: pass
  assignment-discards-it:
    files:
      limbs.cu: |
        struct Sink { __device__ void operator=(unsigned) {} };
        __global__ void dot(Sink* out, unsigned* v) {
          unsigned r;
          asm("dp4a.u32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(v[1]), "r"(v[2]), "r"(v[3]));
          out[0] = r;
        }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build
    expect: pass
  parameter-changed-by-reference:
    files:
      limbs.cu: |
        template<class T> __device__ void swap(T&a,T&b){T c=a;a=b;b=c;}
        __global__ void dot(unsigned* v) {
          unsigned t[4]={}; unsigned* p=t; swap(v,p);
        asm("dp4a.u32.u32 %0, %1, %2, %3;" : "=r"(v[0]) : "r"(v[1]), "r"(v[2]), "r"(v[3]));
        }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build
    expect: pass
