about: A static library without separable compilation links one that has it. CMake then puts the device link into the first, which the
  linker has passed by the time that it is needed.
needs:
- debian
- cuda-12.0
- cuda-12.4
- cuda-13.0
- cmake-3.16
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(viewer CXX CUDA)
    add_library(kernels STATIC clip.cu plane.cu)
    set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
    add_library(stage STATIC stage.cpp)
    target_link_libraries(stage PUBLIC kernels)
    add_executable(viewer main.cpp)
    target_link_libraries(viewer PRIVATE stage)
  plane.cu: |
    __device__ float offset(float x) { return x - 1.f; }
  clip.cu: |
    __device__ float offset(float);
    __global__ void clip_kernel(float* v) { v[0] = offset(v[0]); }
    void clip(float* v) { clip_kernel<<<1, 1>>>(v); }
  stage.cpp: |
    void clip(float*);
    int run(float* v) { clip(v); return 0; }
  stage.cu: |
    void clip(float*);
    int run(float* v) { clip(v); return 0; }
  main.cpp: |
    int run(float*);
    int main() { return run(nullptr); }
  main.cu: |
    int run(float*);
    int main() { return run(nullptr); }
cases:
  plain:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  cmake-3.16:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  cmake-4:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  cuda-12.0:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  cuda-13.0:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  ninja:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  gold:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=gold
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  private:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu plane.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cpp)
        target_link_libraries(stage PRIVATE kernels)
        add_executable(viewer main.cpp)
        target_link_libraries(viewer PRIVATE stage)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  stage-has-cuda-sources:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu plane.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cu)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cpp)
        target_link_libraries(viewer PRIVATE stage)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  program-is-separable:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu plane.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cpp)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cu)
        target_link_libraries(viewer PRIVATE stage)
        set_target_properties(viewer PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  stage-is-separable:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu plane.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cpp)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cpp)
        target_link_libraries(viewer PRIVATE stage)
        set_target_properties(stage PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  stage-does-not-resolve:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu plane.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cpp)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cpp)
        target_link_libraries(viewer PRIVATE stage)
        set_target_properties(stage PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS OFF)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  program-calls-the-kernels-first:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu plane.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cpp)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cpp)
        target_link_libraries(viewer PRIVATE kernels stage)
      main.cpp: |
        void clip(float*);
        int run(float*);
        int main() { clip(nullptr); return run(nullptr); }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  other-architectures:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu plane.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cpp)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cpp)
        target_link_libraries(viewer PRIVATE stage)
        set_target_properties(kernels viewer PROPERTIES CUDA_ARCHITECTURES 70)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  kernels-are-not-used:
    files:
      stage.cpp: |
        int run(float*) { return 0; }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  lld:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS="-fuse-ld=lld -B/usr/lib/llvm-14/bin"
    then: cmake --build build
    expect: pass
  all-are-separable:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_SEPARABLE_COMPILATION=ON
    then: cmake --build build
    expect: pass
  stage-is-an-object-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu plane.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage OBJECT stage.cpp)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cpp)
        target_link_libraries(viewer PRIVATE stage)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  two-stages:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu plane.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cpp)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cpp)
        target_link_libraries(viewer PRIVATE outer)
        add_library(outer STATIC outer.cpp)
        target_link_libraries(outer PUBLIC stage)
      outer.cpp: |
        int outer() { return 0; }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  whole-archive:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu plane.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cpp)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cpp)
        target_link_libraries(viewer PRIVATE -Wl,--whole-archive stage -Wl,--no-whole-archive)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  virtual-architecture:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70-virtual
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  two-architectures:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=70;80" -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  stage-is-named-twice:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu plane.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cpp)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cpp)
        target_link_libraries(viewer PRIVATE stage kernels stage)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  group:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu plane.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cpp)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cpp)
        target_link_libraries(viewer PRIVATE -Wl,--start-group stage kernels -Wl,--end-group)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  lto:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON -DCMAKE_CUDA_ARCHITECTURES=70
    then: cmake --build build
    expect: pass
  program-takes-the-objects:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu plane.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cpp)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cpp $<TARGET_OBJECTS:kernels>)
        target_link_libraries(viewer PRIVATE stage)
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  program-shares-an-object-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(code OBJECT clip.cu)
        add_library(kernels STATIC $<TARGET_OBJECTS:code>)
        set_target_properties(code kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cpp)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cpp $<TARGET_OBJECTS:code>)
        target_link_libraries(viewer PRIVATE stage)
      clip.cu: |
        __global__ void clip_kernel(float* v) { v[0] = 1.f; }
        void clip(float* v) { clip_kernel<<<1, 1>>>(v); }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  stage-is-named-again-by-its-file:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cpp)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cpp)
        target_link_libraries(viewer PRIVATE stage)
        target_link_libraries(viewer PRIVATE kernels $<TARGET_FILE:stage>)
      clip.cu: |
        __global__ void clip_kernel(float* v) { v[0] = 1.f; }
        void clip(float* v) { clip_kernel<<<1, 1>>>(v); }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  stage-is-named-again-with-l:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX CUDA)
        add_library(kernels STATIC clip.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        add_library(stage STATIC stage.cpp)
        target_link_libraries(stage PUBLIC kernels)
        add_executable(viewer main.cpp)
        target_link_libraries(viewer PRIVATE stage)
        target_link_directories(viewer PRIVATE ${CMAKE_BINARY_DIR})
        target_link_libraries(kernels INTERFACE -lstage)
      clip.cu: |
        __global__ void clip_kernel(float* v) { v[0] = 1.f; }
        void clip(float* v) { clip_kernel<<<1, 1>>>(v); }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
