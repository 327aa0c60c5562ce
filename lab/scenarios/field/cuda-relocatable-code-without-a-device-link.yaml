about: Relocatable device code is asked for by a raw flag, so CMake never runs the device link, and the host link
  misses the registration symbols. https://github.com/wpybtw/Skywalker/issues/6
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(wander LANGUAGES CXX CUDA)
    set(CMAKE_CUDA_ARCHITECTURES 75)
    option(WANDER_PROFILE "Keep line information" ON)
    include(cmake/Flags.cmake)
    file(GLOB sources src/*.cu)
    add_executable(wander ${sources})
    target_include_directories(wander PRIVATE include)
  cmake/Flags.cmake: |
    set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -rdc=true --expt-extended-lambda")
    if(WANDER_PROFILE)
      string(APPEND CMAKE_CUDA_FLAGS " -lineinfo")
    endif()
  include/table.cuh: |
    __device__ int next_vertex(int from);
  src/table.cu: |
    #include "table.cuh"
    __device__ int next_vertex(int from) { return (from * 7 + 1) % 64; }
  src/main.cu: |
    #include "table.cuh"
    __global__ void walk(int* at) { *at = next_vertex(*at); }
    int main(int argc, char**) {
      if (argc > 1) walk<<<1, 1>>>(nullptr);
      return 0;
    }
cases:
  raw-flag-only:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__cudaRegisterLinkedBinary
    names: (?i)rdc|SEPARABLE|device.link|relocatable
  separable-compilation:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_SEPARABLE_COMPILATION=ON
    then: cmake --build build
    expect: pass
  raw-flag-and-resolved-symbols:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(wander LANGUAGES CXX CUDA)
        set(CMAKE_CUDA_ARCHITECTURES 75)
        option(WANDER_PROFILE "Keep line information" ON)
        include(cmake/Flags.cmake)
        file(GLOB sources src/*.cu)
        add_executable(wander ${sources})
        target_include_directories(wander PRIVATE include)
        set_target_properties(wander PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
