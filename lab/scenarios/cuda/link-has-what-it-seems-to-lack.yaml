about: A CUDA program seems to lack a function or to have its libraries out of order, and links.
needs:
- torch-2.11
cases:
  order-separable:
    files:
      e.cu: |
        __global__ void ek(int*p){*p=1;}
        int early(){ek<<<1,1>>>(0);return 1;}
      u.cpp: |
        int early();
        int user(){return early();}
      a.cu: |+
        int user();
        int main(int argc, char** argv) {
        user();
        return 0;
        }

      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(demo C CXX CUDA)
        set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
        add_library(e e.cu)
        add_library(u u.cpp)
        add_executable(a a.cu)
        target_link_libraries(a e u)
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  macro-global-rt:
    files:
      o.cu: |
        #include <cuda_runtime.h>
        #include "o.h"
        DEV int other(int x){return x;}
      o.h: |
        #define DEV __device__
        DEV int other(int);
      a.cu: |+
        #include <cuda_runtime.h>
        #include "o.h"
        __device__ int unused(){return other(1);}
        __global__ void k(float* p) { *p = 1; }
        int main(int argc, char** argv) {

        return 0;
        }

      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(demo C CXX CUDA)
        set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
        add_library(o o.cu)
        add_executable(a a.cu)

    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  cond-ver:
    files:
      a.cu: |+
        #include <nvrtc.h>
        __global__ void k(float* p) { *p = 1; }
        int main(int argc, char** argv) {
        #if CUDART_VERSION < 11000
        int x; nvrtcVersion(&x,&x);
        #endif
        return 0;
        }

      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(demo C CXX CUDA)
        add_executable(a a.cu)
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  cond-pi:
    files:
      a.cu: |+
        #include <nvrtc.h>
        __global__ void k(float* p) { *p = 1; }
        int main(int argc, char** argv) {
        #ifndef M_PI
        int x; nvrtcVersion(&x,&x);
        #endif
        return 0;
        }

      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(demo C CXX CUDA)
        add_executable(a a.cu)
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  ver-two-mains:
    files:
      a.cu: |+
        __global__ void k(float* p) { *p = 1; }
        int main(int argc, char** argv) {

        return 0;
        }

      b.cu: |
        #if CUDART_VERSION < 11000
        int main(int argc, char** argv) {

        return 0;
        }
        #endif
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(demo C CXX CUDA)
        add_executable(a a.cu b.cu)
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  nvcc-append:
    files:
      a.cu: |+
        #include <cublas_v2.h>
        __global__ void k(float* p) { *p = 1; }
        int main(int argc, char** argv) {
        cublasHandle_t h; cublasCreate(&h);
        return 0;
        }

      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(demo C CXX CUDA)
        add_executable(a a.cu)
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
      NVCC_APPEND_FLAGS: -lcublas
  implicit-libs:
    files:
      a.cu: |+
        #include <cublas_v2.h>
        __global__ void k(float* p) { *p = 1; }
        int main(int argc, char** argv) {
        cublasHandle_t h; cublasCreate(&h);
        return 0;
        }

      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(demo C CXX CUDA)
        list(APPEND CMAKE_CUDA_IMPLICIT_LINK_LIBRARIES cublas)
        set_source_files_properties(m.cpp PROPERTIES GENERATED 0)
        add_executable(a a.cu)
        set_target_properties(a PROPERTIES LINKER_LANGUAGE CXX)
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  nv-if-target:
    files:
      a.cu: |+
        #include <nv/target>
        #include <nvrtc.h>
        __global__ void k(float* p) { *p = 1; }
        int other(int);
        int main(int argc, char** argv) {
        int x; NV_IF_TARGET(NV_IS_DEVICE, (nvrtcVersion(&x,&x);));
        return 0;
        }

      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(demo C CXX CUDA)
        add_executable(a a.cu)
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  dl-direct-init:
    files:
      a.cu: |+
        #include <cublas_v2.h>
        #include <dlfcn.h>
        __global__ void k(float* p) { *p = 1; }
        using Fn = cublasStatus_t(*)(int*,int*);
        int main(int argc, char** argv) {
        Fn cublasGetCudartVersion((Fn)dlsym(0,"x")); cublasGetCudartVersion(0,0);
        return 0;
        }

      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(demo C CXX CUDA)
        add_executable(a a.cu)
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  dc-ns-other:
    files:
      o.cu: |
        namespace util { const int n=1; }
        __device__ float scale(float x){return x;}
      a.cu: |
        __device__ float scale(float);
        namespace util { __device__ auto const& scale_=1; struct S{ __device__ float operator()(float x)const{return x;} }; __device__ S scale; }
        __global__ void k(float*p){*p=util::scale(*p);}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(demo C CXX CUDA)
        add_library(a a.cu o.cu)
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  th-using-alias:
    files:
      a.cu: |
        #include <cub/cub.cuh>
        struct Ops { struct Sum{}; };
        using cubx = Ops;
        namespace n { using cub = Ops; void f(){ cub::Sum s; } }
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(demo C CXX CUDA)
        add_library(a a.cu)

    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  th-compat-macro:
    files:
      h.h: |
        #define OPEN(n) namespace n {
        OPEN(thrust) template<class A,class R> struct unary_function{}; }
      a.cu: |
        #include <thrust/device_vector.h>
        #include "h.h"
        struct F : thrust::unary_function<int,int> {};
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(demo C CXX CUDA)
        add_library(a a.cu)

    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
