about: A kernel holds inline PTX that needs compute capability 7.0, and the user selects a 6.1 card through the project's
  own variable. After https://github.com/NVIDIA/FasterTransformer/issues/250
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    set(GPU_MODELS "70;80" CACHE STRING "Compute capabilities to build for")
    set(CMAKE_CUDA_ARCHITECTURES ${GPU_MODELS})
    project(decoder CXX CUDA)
    add_library(collectives STATIC kernels/signal.cu)
  kernels/signal.cu: |
    __device__ void publish(unsigned *slot, unsigned step) {
      asm volatile("st.release.sys.global.u32 [%0], %1;" : : "l"(slot), "r"(step) : "memory");
    }
    __global__ void signal_peers(unsigned *slots, unsigned step) { publish(slots + threadIdx.x, step); }
cases:
  pascal:
    command: cmake -S . -B build -DGPU_MODELS=61
    then: cmake --build build
    expect: block
    symptom: requires \.target sm_70
    names: sm_?70|sm_?61|\b61\b|st\.release|architecture
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
  pascal-with-a-fallback:
    files:
      kernels/signal.cu: |
        __device__ void publish(unsigned *slot, unsigned step) {
        #if __CUDA_ARCH__ >= 700
          asm volatile("st.release.sys.global.u32 [%0], %1;" : : "l"(slot), "r"(step) : "memory");
        #else
          __threadfence_system();
          *(volatile unsigned *)slot = step;
        #endif
        }
        __global__ void signal_peers(unsigned *slots, unsigned step) { publish(slots + threadIdx.x, step); }
    command: cmake -S . -B build -DGPU_MODELS=61
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
  volta:
    command: cmake -S . -B build -DGPU_MODELS=70
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
