about: A library has relocatable device code, and its user gets no device link for it, or two.
needs: [cuda-12.4]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(waves CXX CUDA)
    add_executable(app main.cpp)
    include(libraries.cmake)
  scale.cu: |
    __global__ void scale(float* x) { *x *= 2; }
    int run_scale(float* x) { if (x) scale<<<1, 1>>>(x); return 0; }
  shift.cu: |
    __global__ void shift(float* x) { *x += 2; }
    int run_shift(float* x) { if (x) shift<<<1, 1>>>(x); return 0; }
  main.cpp: |
    int run_scale(float*);
    int main() { return run_scale(nullptr); }
cases:
  object-library: &broken
    files:
      libraries.cmake: |
        add_library(kernels OBJECT scale.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        target_link_libraries(app PRIVATE kernels)
    env: &env {PATH: "$LAB/cuda-12.4/bin:$PATH"}
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference to .__cudaRegisterLinkedBinary
    names: CUDA_RESOLVE_DEVICE_SYMBOLS
  archive-with-a-raw-flag:
    <<: *broken
    files:
      libraries.cmake: |
        add_library(kernels STATIC scale.cu)
        target_compile_options(kernels PRIVATE -rdc=true)
        target_link_libraries(app PRIVATE kernels)
  resolving-turned-off:
    <<: *broken
    files:
      libraries.cmake: |
        add_library(kernels STATIC scale.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        set_target_properties(app PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS OFF)
        target_link_libraries(app PRIVATE kernels)
  host-program-links-it-again:
    <<: *broken
    symptom: multiple definition of .__cudaRegisterLinkedBinary
    files:
      libraries.cmake: |
        add_library(inner STATIC shift.cu)
        add_library(kernels STATIC scale.cu)
        set_target_properties(inner kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        set_target_properties(kernels PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)
        target_link_libraries(kernels PRIVATE inner)
        target_link_libraries(app PRIVATE kernels)
  separable-archive: &healthy
    files:
      libraries.cmake: |
        add_library(kernels STATIC scale.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        target_link_libraries(app PRIVATE kernels)
    env: *env
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70
    then: cmake --build build && build/app
    expect: pass
  archive-that-nothing-uses:
    <<: *healthy
    files:
      main.cpp: int main() {}
      libraries.cmake: |
        add_library(kernels STATIC scale.cu)
        target_compile_options(kernels PRIVATE -rdc=true)
        target_link_libraries(app PRIVATE kernels)
  another-archive-brings-the-step:
    <<: *healthy
    files:
      libraries.cmake: |
        add_library(kernels OBJECT scale.cu)
        add_library(other STATIC shift.cu)
        set_target_properties(kernels other PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        target_link_libraries(app PRIVATE kernels other)
  objects-in-an-archive-that-resolves:
    <<: *healthy
    files:
      libraries.cmake: |
        add_library(kernels OBJECT scale.cu)
        add_library(whole STATIC $<TARGET_OBJECTS:kernels>)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        set_target_properties(whole PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)
        target_link_libraries(app PRIVATE whole)
  every-archive-resolves:
    <<: *healthy
    files:
      libraries.cmake: |
        add_library(inner STATIC shift.cu)
        add_library(kernels STATIC scale.cu)
        set_target_properties(inner kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_RESOLVE_DEVICE_SYMBOLS ON)
        target_link_libraries(kernels PRIVATE inner)
        target_link_libraries(app PRIVATE kernels)
  resolving-archive-that-nothing-uses:
    <<: *healthy
    files:
      libraries.cmake: |
        add_library(inner STATIC scale.cu)
        add_library(kernels STATIC shift.cu)
        set_target_properties(inner kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        set_target_properties(kernels PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)
        target_link_libraries(kernels PUBLIC inner)
        target_link_libraries(app PRIVATE kernels)
  nvcc-links-by-an-own-rule:
    files:
      libraries.cmake: |
        set(CMAKE_CUDA_LINK_EXECUTABLE "${CMAKE_CUDA_COMPILER} -arch=sm_70 <OBJECTS> -o <TARGET>")
        set(CMAKE_CUDA_USE_RESPONSE_FILE_FOR_OBJECTS 0)
        target_sources(app PRIVATE scale.cu)
        target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-rdc=true>)
        set_target_properties(app PROPERTIES LINKER_LANGUAGE CUDA)
    env: *env
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70
    then: cmake --build build
    expect: pass
    may_warn: true
