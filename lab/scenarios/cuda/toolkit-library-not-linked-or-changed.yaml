about: A source calls cuBLAS or its kin without the library, or uses a name that their headers no longer have.
needs:
- torch-2.11
cases:
  cublas-from-a-cuda-source:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(a CXX CUDA)
        add_executable(a a.cu)
      a.cu: |
        #include <cstdio>
        #include <cuda_runtime.h>
        #include <cublas_v2.h>
        #define CHECK(x) do { if ((x) != 0) std::puts(#x); } while (0)
        __global__ void k(float* p) { *p = 1; }
        int main() {
          cublasHandle_t h; cublasCreate(&h); float a=1; cublasSaxpy(h,1,&a,0,1,0,1); cublasDestroy(h);
          return 0;
        }
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: cublas
  curand-from-c++:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(a CXX)
        find_package(CUDAToolkit REQUIRED)
        add_executable(a a.cpp)
        target_link_libraries(a CUDA::cudart)
      a.cpp: |
        #include <cstdio>
        #include <cuda_runtime.h>
        #include <curand.h>
        #define CHECK(x) do { if ((x) != 0) std::puts(#x); } while (0)
        int main() {
          curandGenerator_t g; curandCreateGenerator(&g, CURAND_RNG_PSEUDO_DEFAULT);
          return 0;
        }
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: curand
  from-an-archive:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(a CXX CUDA)
        add_library(g STATIC a.cu)
        add_executable(a m.cpp)
        target_link_libraries(a g)
      a.cu: |
        #include <cstdio>
        #include <cuda_runtime.h>
        #include <curand.h>
        #define CHECK(x) do { if ((x) != 0) std::puts(#x); } while (0)
        __global__ void k(float* p) { *p = 1; }
        int run() {
          curandGenerator_t g; curandCreateGenerator(&g, CURAND_RNG_PSEUDO_DEFAULT);
          return 0;
        }
      m.cpp: |
        int run();
        int main() { return run(); }
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: curand
  linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(a CXX CUDA)
        find_package(CUDAToolkit REQUIRED)
        add_executable(a a.cu)
        target_link_libraries(a CUDA::cublas)
      a.cu: |
        #include <cstdio>
        #include <cuda_runtime.h>
        #include <cublas_v2.h>
        #define CHECK(x) do { if ((x) != 0) std::puts(#x); } while (0)
        __global__ void k(float* p) { *p = 1; }
        int main() {
          cublasHandle_t h; cublasCreate(&h); float a=1; cublasSaxpy(h,1,&a,0,1,0,1); cublasDestroy(h);
          return 0;
        }
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
  linked-by-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(a CXX CUDA)
        add_executable(a a.cu)
        target_link_libraries(a curand)
      a.cu: |
        #include <cstdio>
        #include <cuda_runtime.h>
        #include <curand.h>
        #define CHECK(x) do { if ((x) != 0) std::puts(#x); } while (0)
        __global__ void k(float* p) { *p = 1; }
        int main() {
          curandGenerator_t g; curandCreateGenerator(&g, CURAND_RNG_PSEUDO_DEFAULT);
          return 0;
        }
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
  dropped-function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(a CXX CUDA)
        add_library(a a.cu)
      a.cu: |
        #include <cusparse.h>
        void f(cusparseHandle_t h) { cusparseScsrmv(h, CUSPARSE_OPERATION_NON_TRANSPOSE, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0); }
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: block
    symptom: is undefined
    names: cusparseScsrmv
  dropped-constant:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(a CXX CUDA)
        add_library(a a.cu)
      a.cu: |
        #include <cufft.h>
        bool f(cufftResult r) { return r == CUFFT_LICENSE_ERROR; }
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: block
    symptom: is undefined
    names: CUFFT_LICENSE_ERROR
  function-that-stays:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(a CXX CUDA)
        add_library(a a.cu)
      a.cu: |
        #include <cusparse.h>
        void f(cusparseHandle_t h) { cusparseDestroy(h); }
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
  own-function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(a CXX CUDA)
        add_library(a a.cu)
      a.cu: |
        #include <cusparse.h>
        #ifdef __CUDACC__
        inline void cusparseScsrmv(cusparseHandle_t) {}
        #endif
        void f(cusparseHandle_t h) { cusparseScsrmv(h); }
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
  under-findcuda:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(a C CXX)
        find_package(CUDA REQUIRED)
        cuda_add_executable(a a.cu)
      a.cu: |
        #include <cstdio>
        #include <cuda_runtime.h>
        #include <cublas_v2.h>
        #define CHECK(x) do { if ((x) != 0) std::puts(#x); } while (0)
        __global__ void k(float* p) { *p = 1; }
        int main() {
          cublasHandle_t h; cublasCreate(&h); float a=1; cublasSaxpy(h,1,&a,0,1,0,1); cublasDestroy(h);
          return 0;
        }
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: cublas
  added-by-findcuda:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(a C CXX)
        find_package(CUDA REQUIRED)
        cuda_add_executable(a a.cu)
        cuda_add_cublas_to_target(a)
      a.cu: |
        #include <cstdio>
        #include <cuda_runtime.h>
        #include <cublas_v2.h>
        #define CHECK(x) do { if ((x) != 0) std::puts(#x); } while (0)
        __global__ void k(float* p) { *p = 1; }
        int main() {
          cublasHandle_t h; cublasCreate(&h); float a=1; cublasSaxpy(h,1,&a,0,1,0,1); cublasDestroy(h);
          return 0;
        }
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
