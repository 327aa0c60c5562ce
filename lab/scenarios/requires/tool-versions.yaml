about: >
  The project states which compiler, CMake and nvcc it supports. Nothing in its CMake files checks them, so
  with another the build fails late, in words that do not name the tool.
needs: [debian, cmake-3.16, cuda-12.9, cuda-13.0]
files:
  preflight.yaml: |
    requires:
      - {tool: gcc, version: ">=12", why: The kernels use __builtin_shufflevector.}
      - {tool: cmake, version: ">=3.19"}
      - {tool: nvcc, version: ">=11.8,<13", when: USE_CUDA, why: Our kernels read cudaDeviceProp.clockRate.}
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(plover C CXX)
    option(USE_CUDA "Build the kernels" OFF)
    file(CONFIGURE OUTPUT lanes.h CONTENT "#define LANES 4\n")
    add_executable(plover main.c)
    target_include_directories(plover PRIVATE ${CMAKE_BINARY_DIR})
    if(USE_CUDA)
      set(CMAKE_CUDA_ARCHITECTURES 80)
      enable_language(CUDA)
      add_library(kernels STATIC clock.cu)
    endif()
  main.c: |
    #include "lanes.h"
    typedef int lanes __attribute__((vector_size(LANES * sizeof(int))));
    int main(void) {
      lanes a = {1, 0, 0, 0};
      lanes b = __builtin_shufflevector(a, a, 3, 2, 1, 0);
      return b[0];
    }
  clock.cu: |
    int clock_rate(const cudaDeviceProp& device) { return device.clockRate; }
cases:
  old-gcc:
    env: {CC: gcc-11, CXX: g++-11}
    command: cmake -S . -B build
    then: &build cmake --build build
    expect: block
    symptom: __builtin_shufflevector
    names: needs gcc >=12
  old-cmake:
    env: {PATH: "$LAB/cmake-3.16/bin:$PATH"}
    command: cmake -S . -B build
    then: *build
    expect: block
    symptom: does not recognize sub-command CONFIGURE
    names: needs cmake >=3.19
  new-nvcc:
    command: cmake -S . -B build -DUSE_CUDA=ON -DCMAKE_CUDA_COMPILER=$LAB/cuda-13.0/bin/nvcc
    then: *build
    expect: block
    symptom: no member "clockRate"
    names: needs nvcc >=11.8,<13 when USE_CUDA
  supported-nvcc-behind-a-new-one-on-path:
    env: {PATH: "$LAB/cuda-13.0/bin:$PATH"}
    command: cmake -S . -B build -DUSE_CUDA=ON -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc
    then: *build
    expect: pass
  new-nvcc-unused:
    env: {CUDACXX: $LAB/cuda-13.0/bin/nvcc}
    command: cmake -S . -B build
    then: *build
    expect: pass
  clang-is-not-an-old-gcc:
    env: {CC: clang-14}
    command: cmake -S . -B build
    then: *build
    expect: pass
