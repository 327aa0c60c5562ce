about: A host-only test links a host-only archive, which links an archive compiled with separable compilation. The device
  code of that archive is never linked. https://github.com/llnl/blt/issues/270
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(insitu CXX)
    option(ENABLE_TESTS "Unit tests" ON)
    set(CMAKE_CUDA_ARCHITECTURES 70)
    enable_language(CUDA)
    add_subdirectory(filters)
    add_library(pipeline STATIC pipeline.cpp)
    target_link_libraries(pipeline PUBLIC filters)
    if(ENABLE_TESTS)
      add_executable(t_pipeline t_pipeline.cpp)
      target_link_libraries(t_pipeline PRIVATE pipeline)
    endif()
  filters/CMakeLists.txt: |
    add_library(filters STATIC clip.cu plane.cu)
    set_target_properties(filters PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
  filters/plane.cu: |
    __device__ float distance_to_plane(float x) { return x - 1.f; }
  filters/clip.cu: |
    __device__ float distance_to_plane(float);
    __global__ void clip_kernel(float* v) { v[0] = distance_to_plane(v[0]); }
    void clip(float* v) { clip_kernel<<<1, 1>>>(v); }
  pipeline.cpp: |
    void clip(float*);
    int execute(float* v) { if (v) clip(v); return 0; }
  t_pipeline.cpp: |
    int execute(float*);
    int main() { return execute(nullptr); }
cases:
  no-device-link:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: __cudaRegisterLinkedBinary
    names: (?i)device.link|RESOLVE_DEVICE_SYMBOLS|separable|rdc|relocatable
  archives-only:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DENABLE_TESTS=OFF
    then: cmake --build build
    expect: pass
  archive-does-the-device-link:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    files:
      filters/CMakeLists.txt: |
        add_library(filters STATIC clip.cu plane.cu)
        set_target_properties(filters PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_RESOLVE_DEVICE_SYMBOLS ON)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
