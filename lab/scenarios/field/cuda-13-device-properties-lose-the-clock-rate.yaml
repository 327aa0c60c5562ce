about: Host code of a CUDA backend reads clockRate from cudaDeviceProp, a field that CUDA 13 removed. https://github.com/icl-utk-edu/magma/issues/61
needs:
- debian
- cuda-12.9
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(cardinfo CXX)
    option(WITH_CUDA "Query NVIDIA cards" OFF)
    add_executable(cardinfo src/main.cpp)
    if(WITH_CUDA)
      set(CMAKE_CUDA_ARCHITECTURES 86)
      enable_language(CUDA)
      add_library(backend STATIC src/nvidia.cpp)
      target_include_directories(backend PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
    endif()
  src/main.cpp: |
    int main() {}
  src/nvidia.cpp: |
    #include <cuda_runtime.h>
    int megahertz(int card) {
      cudaDeviceProp info;
      cudaGetDeviceProperties(&info, card);
      return info.clockRate / 1000;
    }
cases:
  cuda-13:
    command: cmake -S . -B build -DWITH_CUDA=ON -DCMAKE_CUDA_COMPILER=$LAB/cuda-13.0/bin/nvcc
    then: cmake --build build
    expect: block
    symptom: has no member named .{1,3}clockRate
    names: (?i)clockRate|cudaDeviceProp
  attribute-on-13:
    files:
      src/nvidia.cpp: |
        #include <cuda_runtime.h>
        int megahertz(int card) {
        #if CUDART_VERSION >= 13000
          int rate = 0;
          cudaDeviceGetAttribute(&rate, cudaDevAttrClockRate, card);
          return rate / 1000;
        #else
          cudaDeviceProp info;
          cudaGetDeviceProperties(&info, card);
          return info.clockRate / 1000;
        #endif
        }
    command: cmake -S . -B build -DWITH_CUDA=ON -DCMAKE_CUDA_COMPILER=$LAB/cuda-13.0/bin/nvcc
    then: cmake --build build
    expect: pass
  cuda-12:
    command: cmake -S . -B build -DWITH_CUDA=ON -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc
    then: cmake --build build
    expect: pass
