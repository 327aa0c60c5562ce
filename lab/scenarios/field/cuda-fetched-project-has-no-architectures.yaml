about: The top project enables CUDA under the old CMP0104, so no default architecture is set. A fetched dependency asks for
  a newer CMake and its CUDA target must have one. https://github.com/ICLDisco/parsec/issues/555
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(taskgraph C CXX)
    include(CheckLanguage)
    check_language(CUDA)
    if(CMAKE_CUDA_COMPILER)
      enable_language(CUDA)
    endif()
    include(FetchContent)
    FetchContent_Declare(runtime SOURCE_DIR ${PROJECT_SOURCE_DIR}/external/runtime)
    FetchContent_MakeAvailable(runtime)
  external/runtime/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(runtime C CXX)
    option(RUNTIME_BUILD_TESTS "Tests" ON)
    add_library(runtime sched.c)
    if(RUNTIME_BUILD_TESTS)
      add_subdirectory(tests)
    endif()
  external/runtime/sched.c: |
    int sched(void) { return 0; }
  external/runtime/tests/CMakeLists.txt: |
    if(CMAKE_CUDA_COMPILER)
      add_executable(test_new_tile main.cpp tile.cu)
      target_link_libraries(test_new_tile PRIVATE runtime)
    endif()
  external/runtime/tests/main.cpp: |
    int launch(float*);
    int main() { return launch(nullptr); }
  external/runtime/tests/tile.cu: |
    __global__ void scale(float* x) { x[threadIdx.x] *= 2.f; }
    int launch(float* x) { if (x) scale<<<1, 1>>>(x); return 0; }
cases:
  empty:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: CUDA_ARCHITECTURES is empty for target
    names: CUDA_ARCHITECTURES|CMP0104
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70
    then: cmake --build build
    expect: pass
  tests-off:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DRUNTIME_BUILD_TESTS=OFF
    then: cmake --build build
    expect: pass
