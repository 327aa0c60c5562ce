about: '`__global__` or `__device__` stands under an #ifdef that is off, so the function is for the host.'
needs:
- cuda-12.4
cases:
  two-heads:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(app STATIC k.cu)
      k.cu: |
        __global__ void child() {}
        #ifdef USE_CDP
        __global__ void parent()
        #else
        void parent()
        #endif
        { child<<<1, 1>>>(); }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  optional-global:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(app STATIC k.cu)
      k.cu: |
        __global__ void child() {}
        #ifdef USE_CDP
        __global__
        #endif
        void parent() { child<<<1, 1>>>(); cudaDeviceSynchronize(); }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  optional-device:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(app STATIC k.cu)
      k.cu: |
        #include <algorithm>
        #ifdef ON_GPU
        __device__
        #endif
        int lo(int a, int b) { return std::min(a, b); }
        __global__ void k(int* v) { *v = 1; }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
