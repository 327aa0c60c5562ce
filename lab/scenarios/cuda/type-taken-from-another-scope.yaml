about: The name has another type where it is used than in a closed block, a class or another function, so the toolkit accepts
  the code.
needs:
- cuda-12.4
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX CUDA)
    add_executable(app main.cu)
cases:
  cu-atomic-shadow:
    files:
      main.cu: |
        __global__ void k(float* sum, const double* x) {
          float part = 0;
          for (int i = 0; i < 4; i++) { double sum = x[i] + x[i + 4]; part += sum; }
          atomicAdd(sum, part);
        }
        int main() { return 0; }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  cu-atomic-alias-local:
    files:
      main.cu: |
        struct Host { typedef double real; };
        #include "types.h"
        __global__ void k(real* s) { atomicAdd(s, 1.f); }
        int main() { return 0; }
      types.h: |
        typedef float real, *real_ptr;
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  cu-prop-member:
    files:
      main.cu: |
        struct Info { int clockRate; };
        struct Device {
          Info prop;
          int speed() const { return prop.clockRate; }
        };
        int count() { cudaDeviceProp prop; cudaGetDeviceProperties(&prop, 0); return prop.multiProcessorCount; }
        int main() { return 0; }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      main.cu: |
        __global__ void k(double* sum, const double* x) {
          float part = 0;
          for (int i = 0; i < 4; i++) { double sum = x[i] + x[i + 4]; part += sum; }
          atomicAdd(sum, part);
        }
        int main() { return 0; }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build && ./build/app
    expect: block
    symptom: atomicAdd
    names: atomicAdd
