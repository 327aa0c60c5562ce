about: Device code that spans sources must be relocatable, and then needs a link of its own by an nvlink that is new enough.
needs: [debian, cmake-4, cuda-12.4, cuda-12.9, cuda-13.0]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(p CUDA)
    add_executable(app a.cu)
    set_target_properties(app PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
    target_link_libraries(app ${CMAKE_SOURCE_DIR}/libf.a)
  a.cu: |
    #include "f.cuh"
    __global__ void k(float* v) { v[0] = twice(v[0]); }
    int main() { return 0; }
  f.cu: |
    #include "f.cuh"
    __device__ float twice(float x) { return 2 * x; }
  f.cuh: |
    #pragma once
    __device__ float twice(float x);
cases:
  call-of-another-source:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_executable(app a.cu f.cu)
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unresolved extern
    names: SEPARABLE|rdc
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
        add_executable(app a.cu f.cu)
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  unity-build:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        set(CMAKE_UNITY_BUILD ON)
        add_executable(app a.cu f.cu)
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: $LAB/cmake-4/bin/cmake -S . -B build
    then: cmake --build build
    expect: pass
  launch-from-a-kernel:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_executable(app a.cu)

      a.cu: |
        __global__ void k(float* v) { v[threadIdx.x] *= 2; }
        __global__ void outer(float* v) {
          k<<<1, 32>>>(v);
        }
        int main() { return 0; }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: separate compilation|relocatable
    names: SEPARABLE|rdc
  flag-without-the-link:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_executable(app a.cu)
        target_compile_options(app PRIVATE -rdc=true)
      a.cu: |
        __global__ void k(float* v) { v[threadIdx.x] *= 2; }
        int main() { return 0; }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: cudaRegisterLinkedBinary
    names: SEPARABLE|rdc
  flag-with-resolved-symbols:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_executable(app a.cu f.cu)
        target_compile_options(app PRIVATE -rdc=true)
        set_target_properties(app PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  archive-from-a-newer-toolkit:
    setup: $LAB/cuda-12.9/bin/nvcc -arch=sm_80 -dc f.cu && ar rcs libf.a f.o
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: block
    symptom: newer than toolkit
    names: 12.9|newer
  archive-from-an-older-toolkit:
    setup: $LAB/cuda-12.9/bin/nvcc -arch=sm_80 -dc f.cu && ar rcs libf.a f.o
    env: {PATH: '$LAB/cuda-13.0/bin:$PATH'}
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
  linked-by-nvcc-itself:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        set(CMAKE_CUDA_USE_RESPONSE_FILE_FOR_OBJECTS OFF)
        set(CMAKE_CUDA_LINK_EXECUTABLE "<CMAKE_CUDA_COMPILER> <OBJECTS> -o <TARGET>")
        add_executable(app a.cu f.cu)
        target_compile_options(app PRIVATE -rdc=true)
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
