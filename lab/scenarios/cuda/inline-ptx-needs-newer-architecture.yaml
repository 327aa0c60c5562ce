about: A kernel has a PTX instruction that the oldest architecture of the build lacks.
needs:
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(p CXX CUDA)
    add_library(kernels k.cu)
cases:
  through-a-helper:
    files:
      k.cu: |
        __device__ __forceinline__ void wait() { asm volatile("cp.async.wait_all;"); }
        __global__ void k() { wait(); }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: requires \.target sm_80
    names: cp.async
  fixed:
    files:
      k.cu: |
        __device__ __forceinline__ void wait() { asm volatile("cp.async.wait_all;"); }
        __global__ void k() { wait(); }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
  only-ptx-is-made:
    files:
      k.cu: |
        __device__ __forceinline__ void wait() { asm volatile("cp.async.wait_all;"); }
        __global__ void k() { wait(); }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75-virtual
    then: cmake --build build
    expect: pass
  helper-is-never-called:
    files:
      k.cu: |
        __device__ void wait() { asm volatile("cp.async.wait_all;"); }
        __global__ void k() {}
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  guarded-in-the-kernel:
    files:
      k.cu: |
        __global__ void k() {
        #if __CUDA_ARCH__ >= 800
          asm volatile("cp.async.wait_all;");
        #endif
        }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  guarded-at-the-call:
    files:
      k.cu: |
        __device__ __forceinline__ void wait() { asm volatile("cp.async.wait_all;"); }
        __global__ void k() {
        #if __CUDA_ARCH__ >= 800
          wait();
        #endif
        }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  guarded-around-the-kernel:
    files:
      k.cu: |
        __device__ __forceinline__ void wait() { asm volatile("cp.async.wait_all;"); }
        #if __CUDA_ARCH__ >= 800
        __global__ void k() { wait(); }
        #endif
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  behind-a-constant:
    files:
      k.cu: |
        __device__ __forceinline__ void wait() { asm volatile("cp.async.wait_all;"); }
        struct Gpu { static const bool copies = false; };
        __global__ void k() { if (Gpu::copies) wait(); }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  hopper-without-its-suffix:
    files:
      k.cu: |
        __global__ void k() { asm volatile("wgmma.fence.sync.aligned;"); }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=90
    then: cmake --build build
    expect: block
    symptom: not supported on \.target
    names: 90a
  hopper-with-it:
    files:
      k.cu: |
        __global__ void k() { asm volatile("wgmma.fence.sync.aligned;"); }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=OFF -DCMAKE_CUDA_FLAGS=-gencode=arch=compute_90a,code=sm_90a
    then: cmake --build build
    expect: pass
