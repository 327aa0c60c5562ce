about: An example gets relocatable device code through a raw compile option, so CMake adds no device-link step and the host
  link fails. https://github.com/eyalroz/cuda-api-wrappers/issues/155
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(wrappers LANGUAGES CXX CUDA)
    option(BUILD_EXAMPLES "Build the examples" OFF)
    add_library(wrappers STATIC wrappers.cpp)
    if(BUILD_EXAMPLES)
      add_subdirectory(examples)
    endif()
  wrappers.cpp: |
    int version() { return 1; }
  examples/CMakeLists.txt: |
    add_executable(launch_control launch_control.cu)
    target_compile_options(launch_control PUBLIC -rdc true)
  examples/launch_control.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
    int main() { scale<<<1, 1>>>(nullptr); }
cases:
  raw-flag:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DBUILD_EXAMPLES=ON -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__cudaRegisterLinkedBinary
    names: rdc|SEPARABLE|relocatable|device.link
  separable-property:
    files:
      examples/CMakeLists.txt: |
        add_executable(launch_control launch_control.cu)
        set_target_properties(launch_control PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DBUILD_EXAMPLES=ON -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  rdc-false:
    files:
      examples/CMakeLists.txt: |
        add_executable(launch_control launch_control.cu)
        target_compile_options(launch_control PUBLIC -rdc false)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DBUILD_EXAMPLES=ON -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
