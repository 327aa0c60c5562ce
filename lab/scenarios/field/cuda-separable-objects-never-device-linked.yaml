about: Kernels are compiled as relocatable device code in an object library, and the shared library that takes the objects
  never device-links them. https://github.com/SixTrack/sixtracklib/issues/109
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(track LANGUAGES C CUDA)
    set(CMAKE_CUDA_ARCHITECTURES 75)
    add_subdirectory(track)
    add_executable(dump tools/dump.c)
    target_link_libraries(dump track)
  track/CMakeLists.txt: |
    add_library(track_cuda OBJECT remap.cu)
    set_target_properties(track_cuda PROPERTIES POSITION_INDEPENDENT_CODE ON CUDA_SEPARABLE_COMPILATION ON)
    set(TRACK_MODULES $<TARGET_OBJECTS:track_cuda>)
    add_library(track SHARED buffer.c ${TRACK_MODULES})
    set_target_properties(track PROPERTIES LINKER_LANGUAGE CUDA)
  track/remap.cu: |
    __global__ void step(float* x) { *x += 1; }
  track/buffer.c: |
    int buffer_size(void) { return 0; }
  tools/dump.c: |
    int buffer_size(void);
    int main(void) { return buffer_size(); }
cases:
  no-device-link:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/dump
    expect: block
    symptom: undefined reference to .__cudaRegisterLinkedBinary
    names: SEPARABLE|RESOLVE_DEVICE|device.link|rdc|relocatable
  fixed:
    files:
      track/CMakeLists.txt: |
        add_library(track_cuda OBJECT remap.cu)
        set_target_properties(track_cuda PROPERTIES POSITION_INDEPENDENT_CODE ON CUDA_SEPARABLE_COMPILATION ON)
        set(TRACK_MODULES $<TARGET_OBJECTS:track_cuda>)
        add_library(track SHARED buffer.c ${TRACK_MODULES})
        set_target_properties(track PROPERTIES LINKER_LANGUAGE CUDA CUDA_SEPARABLE_COMPILATION ON CUDA_RESOLVE_DEVICE_SYMBOLS ON)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/dump
    expect: pass
  whole-program-objects:
    files:
      track/CMakeLists.txt: |
        add_library(track_cuda OBJECT remap.cu)
        set_target_properties(track_cuda PROPERTIES POSITION_INDEPENDENT_CODE ON CUDA_SEPARABLE_COMPILATION OFF)
        set(TRACK_MODULES $<TARGET_OBJECTS:track_cuda>)
        add_library(track SHARED buffer.c ${TRACK_MODULES})
        set_target_properties(track PROPERTIES LINKER_LANGUAGE CUDA)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/dump
    expect: pass
