about: A benchmark accepts any toolkit but reads cudaDeviceProp::memoryClockRate, a field that CUDA 13 no longer has. https://github.com/microsoft/superbenchmark/issues/768
needs:
- debian
- cuda-12.9
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(membench LANGUAGES CXX)
    include(cmake/gpu.cmake)
    add_executable(membench membench.cu)
    set_property(TARGET membench PROPERTY CUDA_ARCHITECTURES ${BENCH_ARCHS})
  cmake/gpu.cmake: |
    enable_language(CUDA)
    set(CMAKE_CUDA_STANDARD 17)
    set(BENCH_ARCHS 80)
    if(CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 13.0)
      list(APPEND BENCH_ARCHS 70)
    endif()
  membench.cu: |
    #include <cstdio>
    #include <cuda_runtime.h>

    int main() {
      cudaDeviceProp prop;
      if (cudaGetDeviceProperties(&prop, 0) != cudaSuccess) return 0;
      int khz = prop.memoryClockRate;
      std::printf("peak %.1f GB/s\n", 2e-6 * khz * prop.memoryBusWidth / 8);
    }
cases:
  cuda-13:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: has no member "memoryClockRate"
    names: memoryClockRate|cudaDeviceProp
  guarded-by-version:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    files:
      membench.cu: |
        #include <cstdio>
        #include <cuda_runtime.h>

        int main() {
          cudaDeviceProp prop;
          if (cudaGetDeviceProperties(&prop, 0) != cudaSuccess) return 0;
        #if CUDART_VERSION >= 13000
          int khz = 0;
          cudaDeviceGetAttribute(&khz, cudaDevAttrMemoryClockRate, 0);
        #else
          int khz = prop.memoryClockRate;
        #endif
          std::printf("peak %.1f GB/s\n", 2e-6 * khz * prop.memoryBusWidth / 8);
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cuda-12-9:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
