about: A macro keeps a warp vote without _sync in dead code, which the assembler never sees.
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(app CUDA)
    add_library(app app.cu)
cases:
  disabled-assertion:
    files:
      app.cu: |
        #define DCHECK(c) while (false) (void)(c)
        __global__ void k(int* v) {
          DCHECK(__all(*v > 0));
          *v += 1;
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75"
    then: cmake --build build
    expect: pass
  constant-condition-in-brackets:
    files:
      app.cu: |
        #define BALLOT(p) ((CUDART_VERSION >= 9000) ? __ballot_sync(~0u, p) : __ballot(p))
        __global__ void k(int* v) {
          *v = BALLOT(*v);
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75"
    then: cmake --build build
    expect: pass
