about: The instruction is read only for an architecture for which no machine code is made, so nothing refuses it.
needs:
- cuda-12.4
cases:
  later-is-virtual:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX CUDA)
        add_library(k k.cu)
      k.cu: |
        __global__ void k(int* v) {
        #if __CUDA_ARCH__ >= 750
          asm volatile("cp.async.wait_all;");
        #endif
          *v = 1;
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=60-real;75-virtual"
    then: cmake --build build
    expect: pass
    may_warn: true
