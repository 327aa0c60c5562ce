about: A macro makes the function one for the host too, where a call of std::min is only warned of.
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX CUDA)
    add_executable(app main.cu)
cases:
  cu-host-macro:
    files:
      main.cu: |
        #include <algorithm>
        #define HD __host__
        HD __device__ inline int lo(int a, int b) { return std::min(a, b); }
        int main() { return 0; }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      main.cu: |
        #include <algorithm>
        #define HD __host__
        __device__ inline int lo(int a, int b) { return std::min(a, b); }
        int main() { return 0; }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build && ./build/app
    expect: block
    symptom: relaxed-constexpr
    names: relaxed-constexpr
