about: A kernel has inline PTX that is too new for the toolkit, or does not fit the architecture.
needs:
- cuda-12.0
- cuda-12.9
- cuda-12.4
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CUDA)
    add_library(kernels STATIC kernel.cu)
  kernel.cu: |
    __global__ void step(unsigned* out) {
      unsigned value = *out;
      asm volatile("fence.acquire.sync_restrict::shared::cluster.cluster;");
      *out = value;
    }
cases:
  toolkit-too-old:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=90
    then: cmake --build build
    expect: block
    symptom: ptxas.*(Unknown modifier|Parsing error)
    names: fence
  newer-toolkit:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=90
    then: cmake --build build
    expect: pass
  guarded-by-the-release:
    files:
      kernel.cu: |
        __global__ void step(unsigned* out) {
          unsigned value = *out;
          #if __CUDACC_VER_MINOR__ >= 8
          asm volatile("fence.acquire.sync_restrict::shared::cluster.cluster;");
          #endif
          *out = value;
        }
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=90
    then: cmake --build build
    expect: pass
  only-ptx-is-made:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=90-virtual
    then: cmake --build build
    expect: pass
  conversion-needs-ampere:
    files:
      kernel.cu: |
        __global__ void step(unsigned* out) {
          unsigned value = *out;
          asm volatile("cvt.rna.tf32.f32 %0, %1;" : "=r"(value) : "f"(1.5f));
          *out = value;
        }
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: requires .target sm_80
    names: '80'
  conversion-on-ampere:
    files:
      kernel.cu: |
        __global__ void step(unsigned* out) {
          unsigned value = *out;
          asm volatile("cvt.rna.tf32.f32 %0, %1;" : "=r"(value) : "f"(1.5f));
          *out = value;
        }
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
  shuffle-without-sync:
    files:
      kernel.cu: |
        __global__ void step(unsigned* out) {
          unsigned value = *out;
          asm volatile("shfl.down.b32 %0, %0, 1, 31;" : "+r"(value));
          *out = value;
        }
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES="60;70"
    then: cmake --build build
    expect: block
    symptom: without '.sync'
    names: shfl
  shuffle-on-pascal:
    files:
      kernel.cu: |
        __global__ void step(unsigned* out) {
          unsigned value = *out;
          asm volatile("shfl.down.b32 %0, %0, 1, 31;" : "+r"(value));
          *out = value;
        }
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=60
    then: cmake --build build
    expect: pass
  after-a-guard-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
      k.cu: |
        #if __CUDA_ARCH__ >= 800
        #define REQUIRE_AMPERE()
        #else
        #define REQUIRE_AMPERE() return
        #endif
        __global__ void k(float* v) {
          REQUIRE_AMPERE();
          asm volatile("cp.async.wait_all;" ::: "memory");
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75;80"
    then: cmake --build build
    expect: pass
    may_warn: true
  after-no-device-code:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
      k.cu: |
        [[noreturn]] static __device__ void no_device_code() { __trap(); __builtin_unreachable(); }
        __global__ void k(float* v) {
        #if __CUDA_ARCH__ < 800
          no_device_code();
        #endif
          asm volatile("cp.async.wait_all;" ::: "memory");
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75;80"
    then: cmake --build build
    expect: pass
    may_warn: true
  after-unreachable:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
      k.cu: |
        __global__ void k(float* v) {
        #if __CUDA_ARCH__ < 800
          __builtin_unreachable();
        #endif
          asm volatile("cp.async.wait_all;" ::: "memory");
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75;80"
    then: cmake --build build
    expect: pass
    may_warn: true
  half-overload:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
      k.cu: |
        #include <cuda_fp16.h>
        __device__ inline half2 max(half2 a, half2 b) {
          unsigned r;
          asm volatile("max.f16x2 %0, %1, %2;" : "=r"(r) : "r"(*(unsigned*)&a), "r"(*(unsigned*)&b));
          return *(half2*)&r;
        }
        __global__ void k(float* v) {
          v[0] = max(v[1], v[2]);
        }
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75"
    then: cmake --build build
    expect: pass
    may_warn: true
  helper-and-functor:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
      k.cu: |
        namespace sm80 { __device__ inline void wait() { asm volatile("cp.async.wait_all;" ::: "memory"); } }
        struct Barrier { __device__ void operator()() const { __syncthreads(); } };
        __global__ void k(Barrier wait) { wait(); }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75"
    then: cmake --build build
    expect: pass
    may_warn: true
  helper-and-macro-made:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
      k.cu: |
        #define FALLBACK(name) __device__ inline void name() { __syncthreads(); }
        namespace sm80 { __device__ inline void wait() { asm volatile("cp.async.wait_all;" ::: "memory"); } }
        namespace generic { FALLBACK(wait) }
        using namespace generic;
        __global__ void k(float* v) {
          wait();
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75"
    then: cmake --build build
    expect: pass
    may_warn: true
  helper-in-a-namespace:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
      k.cu: |
        #include "fast.cuh"
        __global__ void k(float* v) {
          v[threadIdx.x] = tanh(v[threadIdx.x]);
        }
      fast.cuh: |
        namespace fast {
        __device__ __forceinline__ float tanh(float x) {
          float y;
          asm volatile("tanh.approx.f32 %0, %1;" : "=f"(y) : "f"(x));
          return y;
        }
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=70"
    then: cmake --build build
    expect: pass
    may_warn: true
  helper-overloads-a-builtin:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
      k.cu: |
        #include "vec.cuh"
        __global__ void k(float* v) {
          atomicAdd(v, 1.0f);
        }
      vec.cuh: |
        struct Pair { float x, y; };
        __device__ __forceinline__ void atomicAdd(Pair* p, Pair v) {
          asm volatile("red.global.add.v2.f32 [%0], {%1, %2};" :: "l"(p), "f"(v.x), "f"(v.y) : "memory");
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=80"
    then: cmake --build build
    expect: pass
    may_warn: true
  in-a-block-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
      k.cu: |
        #if __CUDA_ARCH__ >= 800
        #define ON_AMPERE if (true)
        #else
        #define ON_AMPERE if (false)
        #endif
        __global__ void k(float* v) {
          ON_AMPERE { asm volatile("cp.async.wait_all;" ::: "memory"); }
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75;80"
    then: cmake --build build
    expect: pass
    may_warn: true
  ipo:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        cmake_policy(SET CMP0069 NEW)
        add_library(k STATIC k.cu)
        set_target_properties(k PROPERTIES CUDA_SEPARABLE_COMPILATION ON INTERPROCEDURAL_OPTIMIZATION ON)
      k.cu: |
        __global__ void k(float* v) {
          asm volatile("cp.async.wait_all;" ::: "memory");
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75"
    then: cmake --build build
    expect: pass
    may_warn: true
  lto:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
        target_compile_options(k PRIVATE -rdc=true -dlto -arch=sm_75)
      k.cu: |
        __global__ void k(float* v) {
          asm volatile("cp.async.wait_all;" ::: "memory");
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=OFF"
    then: cmake --build build
    expect: pass
    may_warn: true
  member-named-like-a-toolkit-function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
      k.cu: |
        #include <cooperative_groups.h>
        using namespace cooperative_groups;
        struct Cluster {
          __device__ void sync() { asm volatile("barrier.cluster.arrive;"); }
        };
        __global__ void k(float* v) {
          sync(this_thread_block());
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=80"
    then: cmake --build build
    expect: pass
    may_warn: true
  overload-returns-a-template:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
      k.cu: |
        template <int N> struct Vec { float v[N]; };
        __device__ inline void load(unsigned s, const float* g) {
          asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" :: "r"(s), "l"(g));
        }
        __device__ inline Vec<2> load(const float* g) { return {{g[0], g[1]}}; }
        __global__ void k(float* v) {
          v[2] = load(v).v[1];
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75"
    then: cmake --build build
    expect: pass
    may_warn: true
  local-struct:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX CUDA)
        add_library(k STATIC k.cu)

      k.cu: |+
        __device__ __forceinline__ void commit() {
         asm volatile("cp.async.commit_group;");
        }
        __global__ void step(int* p) {
         struct S { __device__ void f() { commit(); } };
        }

    command: 'cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75 '
    expect: pass
    may_warn: true
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
