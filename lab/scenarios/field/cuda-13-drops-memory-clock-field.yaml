about: A source reads cudaDeviceProp::memoryClockRate, which the installed CUDA 13 has removed. https://github.com/szcompressor/cuSZ/pull/90
needs:
- cuda-12.9
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(squeeze LANGUAGES CXX CUDA)
    add_library(squeeze_settings INTERFACE)
    target_compile_features(squeeze_settings INTERFACE cxx_std_17)
    add_library(squeeze_utils STATIC src/verinfo.cu)
    target_link_libraries(squeeze_utils PUBLIC squeeze_settings)
  src/verinfo.cu: |
    #include <cuda_runtime.h>
    int memory_clock() {
      cudaDeviceProp deviceProp;
      cudaGetDeviceProperties(&deviceProp, 0);
      return deviceProp.memoryClockRate;
    }
cases:
  cuda-13:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: block
    symptom: no member "memoryClockRate"
    names: memoryClockRate
  fixed:
    files:
      src/verinfo.cu: |
        #include <cuda_runtime.h>
        int memory_clock() {
          cudaDeviceProp deviceProp;
          cudaGetDeviceProperties(&deviceProp, 0);
        #if CUDART_VERSION >= 13000
          int khz = 0;
          cudaDeviceGetAttribute(&khz, cudaDevAttrMemoryClockRate, 0);
          return khz;
        #else
          return deviceProp.memoryClockRate;
        #endif
        }
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
  cuda-12.9:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
