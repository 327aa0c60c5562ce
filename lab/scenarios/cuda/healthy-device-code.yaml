about: Device code that only looks too new or too old for its tools.
needs:
- cuda-12.4
- cuda-13.0
- cmake-3.16
cases:
  old-cmake-keeps-the-cxx-standard-from-nvcc:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX CUDA)
        set(CMAKE_CXX_STANDARD 17)
        set(CMAKE_CXX_STANDARD_REQUIRED ON)
        add_executable(app a.cc main.cu)
      a.cc: |
        int a;
      main.cu: |
        int main() {}
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  threads-with-several-architectures:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CUDA)
        add_executable(app main.cu)
        target_compile_options(app PRIVATE "SHELL:-Werror cross-execution-space-call" --compiler-options=-Wall,-Os "SHELL:--compiler-options '-O2 -Wextra'" -Xptxas=-v,-O3 --threads 2 -lineinfo --use_fast_math "SHELL:-gencode arch=compute_75,code=[sm_75,compute_75]")
      main.cu: |
        __global__ void k() {}
        int main() {}
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  cuda-double-atomic-shadowed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CUDA)
        add_executable(app main.cu)
      main.cu: |
        __global__ void k(double* sum, float* f) { { float* sum = f; atomicAdd(sum, 1.0f); } }
        int main() {}
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  cuda-wmma-namespace-with-pipeline:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CUDA)
        add_executable(app main.cu)
      main.cu: |
        #include <cuda_pipeline.h>
        #include <mma.h>
        using namespace nvcuda;
        int main() {}
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  cuda-device-call-dead:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CUDA)
        add_executable(app a.cu main.cu)
      a.cu: |
        __device__ int slow(int x) { return x; }
      main.cu: |
        extern __device__ int slow(int x);
        constexpr bool debug = false;
        __global__ void k(int* v) { if (debug) *v = slow(*v); }
        int main() {}
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  cuda13-clock-rate-other-struct:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CUDA)
        add_executable(app main.cu)
      main.cu: |
        struct Info { int clockRate; };
        int f(const cudaDeviceProp& prop) { return prop.major; }
        int g(const Info& prop) { return prop.clockRate; }
        int main() {}
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
