about: A static library resolves its device symbols itself, and a test that shares its separably compiled dependency device-links
  the same objects again. https://github.com/Alpine-DAV/ascent/issues/807
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(insitu LANGUAGES CXX CUDA)
    set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
    add_subdirectory(filters)
    add_subdirectory(runtime)
    add_subdirectory(tests)
  filters/CMakeLists.txt: |
    add_library(filters STATIC contour.cu)
  filters/contour.cu: |
    __device__ float level(float x) { return x + 1.f; }
    __global__ void scale(float* x) { x[threadIdx.x] *= 2.f; }
    int launch(float* x) { if (x) scale<<<1, 1>>>(x); return 0; }
  runtime/CMakeLists.txt: |
    add_library(insitu STATIC render.cu)
    target_link_libraries(insitu PUBLIC filters)
    set_target_properties(insitu PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)
  runtime/render.cu: |
    __device__ float level(float);
    int launch(float*);
    __global__ void shade(float* x) { *x = level(*x); }
    int render(float* x) { if (x) shade<<<1, 1>>>(x); return launch(x); }
  tests/CMakeLists.txt: |
    add_executable(t_render t_render.cu)
    target_link_libraries(t_render PRIVATE insitu)
  tests/t_render.cu: |
    __device__ float level(float);
    __global__ void probe(float* x) { *x = level(0.f); }
    int render(float*);
    int main() { return render(nullptr); }
cases:
  twice:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70
    then: |
      cmake --build build
      build/tests/t_render
    expect: block
    symptom: multiple definition of .__cudaRegisterLinkedBinary
    names: RESOLVE_DEVICE_SYMBOLS|device.link|device symbols
  fixed:
    files:
      runtime/CMakeLists.txt: |
        add_library(insitu STATIC render.cu)
        target_link_libraries(insitu PUBLIC filters)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70
    then: |
      cmake --build build
      build/tests/t_render
    expect: pass
  host-only-test:
    files:
      tests/CMakeLists.txt: |
        add_executable(t_render t_render.cpp)
        target_link_libraries(t_render PRIVATE insitu)
        set_target_properties(t_render PROPERTIES CUDA_SEPARABLE_COMPILATION OFF CUDA_RESOLVE_DEVICE_SYMBOLS OFF)
      tests/t_render.cpp: |
        int render(float*);
        int main() { return render(nullptr); }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70
    then: |
      cmake --build build
      build/tests/t_render
    expect: pass
