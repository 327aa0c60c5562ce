about: A source uses what a later toolkit, or a later GPU architecture, no longer has.
needs: [debian, cuda-12.4, cuda-13.0]
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.20)
    project(p CUDA)
    add_executable(app a.cu)

  a.cu: |
    #include <cuda_runtime.h>
    #include <cstdio>
    int main() {
      cudaDeviceProp p;
      cudaGetDeviceProperties(&p, 0);
      printf("%d", p.clockRate);
    }
cases:
  texture-reference:
    files:
      a.cu: |
        texture<float, 2> image;
        __global__ void k(float* v) { v[threadIdx.x] *= 2; }
        int main() { return 0; }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: texture is not a template
    names: texture
  clock-rate:
    env: {PATH: '$LAB/cuda-13.0/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: clockRate
    names: clockRate
  clock-rate-on-cuda-12:
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  clock-rate-guarded:
    files:
      a.cu: |
        #include <cuda_runtime.h>
        #include <cstdio>
        int main() {
          cudaDeviceProp p;
          cudaGetDeviceProperties(&p, 0);
        #if CUDART_VERSION < 13000
          printf("%d", p.clockRate);
        #endif
        }
    env: {PATH: '$LAB/cuda-13.0/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  shuffle:
    files:
      a.cu: |
        __global__ void k(int* v) { v[0] += __shfl_down(v[0], 1); }
        int main() { return 0; }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: block
    symptom: shfl
    names: shfl
  shuffle-on-an-old-architecture:
    files:
      a.cu: |
        __global__ void k(int* v) { v[0] += __shfl_down(v[0], 1); }
        int main() { return 0; }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=60
    then: cmake --build build
    expect: pass
  shuffle-as-a-macro:
    files:
      a.cu: |
        #if CUDART_VERSION >= 9000
        #define __shfl_down(a,b) __shfl_down_sync(0xffffffff,a,b)
        #endif
        __global__ void k(int* v) { v[0] += __shfl_down(v[0], 1); }
        int main() { return 0; }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
