about: A __device__ lambda, or a constexpr function of the host in a kernel, needs a flag of nvcc.
needs: [debian, cuda-12.4]
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.20)
    project(p CUDA)
    add_executable(app a.cu)

  a.cu: |
    template <class F> __global__ void each(F f) { f(threadIdx.x); }
    void run(float* v) {
      each<<<1, 32>>>([=] __device__ (int i) { v[i] = 0; });
    }
    int main() { return 0; }
cases:
  lambda:
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: extended-lambda
    names: extended-lambda
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_executable(app a.cu)
        target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--expt-extended-lambda>)
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  flag-from-the-environment:
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH', NVCC_APPEND_FLAGS: --extended-lambda}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  lambda-behind-its-macro:
    files:
      a.cu: |
        #ifdef __CUDACC_EXTENDED_LAMBDA__
        template <class F> __global__ void each(F f) { f(threadIdx.x); }
        void run(float* v) {
          each<<<1, 32>>>([=] __device__ (int i) { v[i] = 0; });
        }
        #endif
        int main() { return 0; }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  std-min-in-a-kernel:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_library(k STATIC a.cu)

      a.cu: |
        #include <algorithm>
        __global__ void k(int* v) { *v = std::min(v[0], v[1]); }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: relaxed
    names: relaxed
