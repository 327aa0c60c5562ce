about: The archive is compiled with -rdc=true from the global flags, and no device link is run before a C++ test links it. https://github.com/NVIDIA-Merlin/HugeCTR/pull/6
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(clickrate LANGUAGES CXX CUDA)
    set(CMAKE_CUDA_ARCHITECTURES 70)
    set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -rdc=true")
    add_subdirectory(src)
    add_subdirectory(utest)
  src/CMakeLists.txt: |
    add_library(clickrate_static STATIC collector.cu)
  src/collector.cu: |
    __global__ void gather(int* v) { *v = 1; }
    void collect(int* v) { gather<<<1, 1>>>(v); }
  utest/CMakeLists.txt: |
    add_executable(reader_test reader_test.cpp)
    target_link_libraries(reader_test PUBLIC clickrate_static)
  utest/reader_test.cpp: |
    void collect(int*);
    int main(int argc, char**) { if (argc > 1) collect(nullptr); }
cases:
  no-device-link:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__cudaRegisterLinkedBinary
    names: rdc|device.link|SEPARABLE|RESOLVE_DEVICE
  archive-resolves-symbols:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    files:
      src/CMakeLists.txt: |
        add_library(clickrate_static STATIC collector.cu)
        set_target_properties(clickrate_static PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  test-resolves-symbols:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    files:
      utest/CMakeLists.txt: |
        add_executable(reader_test reader_test.cpp)
        target_link_libraries(reader_test PUBLIC clickrate_static)
        set_target_properties(reader_test PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
