about: A source needs a newer GPU architecture or toolkit than it is compiled with, or says so itself.
needs: [debian, cuda-12.4]
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.20)
    project(p CUDA)
    add_executable(app a.cu)

  a.cu: |
    #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
    #error "needs Ampere"
    #endif
    __global__ void k(float* v) { v[threadIdx.x] *= 2; }
    int main() { return 0; }
cases:
  template-kernel:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_library(k STATIC a.cu)

      a.cu: |
        template <int N> __global__ void k(double* v) { atomicAdd(v, 1.0); }
        void go() { k<1><<<1,1>>>(0); }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: atomicAdd
    names: '60'
  barrier-header:
    files:
      a.cu: |
        #include <cuda/barrier>
        __global__ void k(float* v) { v[threadIdx.x] *= 2; }
        int main() { return 0; }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=60
    then: cmake --build build
    expect: block
    symptom: sm_70
    names: 60|70
  own-stand-in:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_library(k STATIC a.cu)

      a.cu: |
        #if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
        #else
        static __inline__ __device__ double /* old */ atomicAdd(double* a, double b) { return *a += b; }
        #endif
        __global__ void k(double* v) { atomicAdd(v, 1.0); }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  own-guard:
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES="75;86"
    then: cmake --build build
    expect: block
    symptom: Ampere
    names: Ampere
  own-guard-satisfied:
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES="80"
    then: cmake --build build
    expect: pass
  guard-on-the-runtime:
    files:
      a.cu: |
        #include <cuda_runtime.h>
        #if CUDART_VERSION < 12080
        #error "needs CUDA 12.8"
        #endif
        __global__ void k(float* v) { v[threadIdx.x] *= 2; }
        int main() { return 0; }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: CUDA 12.8
    names: '12.8'
