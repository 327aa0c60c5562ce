about: >
  A benchmark tool calls the CUDA runtime directly but links only the project's shared library, which keeps
  the runtime private.
  https://github.com/facebookarchive/caffe2/issues/1471
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tensorcore LANGUAGES CXX)
    option(USE_CUDA "Build the GPU runtime" ON)
    option(BUILD_BINARY "Build the tools" ON)
    include(cmake/Dependencies.cmake)
    add_subdirectory(core)
    if(BUILD_BINARY AND USE_CUDA)
      add_subdirectory(tools)
    endif()
  cmake/Dependencies.cmake: |
    if(USE_CUDA)
      find_package(CUDAToolkit REQUIRED)
      include_directories(SYSTEM ${CUDAToolkit_INCLUDE_DIRS})
      set(GPU_DEPENDENCIES CUDA::cudart)
    endif()

    function(tensorcore_tool name)
      add_executable(${name} ${name}.cc)
      target_link_libraries(${name} PRIVATE tensorcore_gpu ${ARGN})
    endfunction()
  core/CMakeLists.txt: |
    add_library(tensorcore_gpu SHARED context.cc)
    target_link_libraries(tensorcore_gpu PRIVATE ${GPU_DEPENDENCIES})
  core/context.cc: |
    #include <cuda_runtime_api.h>
    int device_count() { int n = 0; cudaGetDeviceCount(&n); return n; }
  tools/CMakeLists.txt: |
    tensorcore_tool(stream_overhead)
  tools/stream_overhead.cc: |
    #include <cuda_runtime_api.h>
    int device_count();
    int main() {
      cudaStream_t stream;
      return device_count() ? cudaStreamCreate(&stream) : 0;
    }
cases:
  runtime-not-linked:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to.*cudaStreamCreate
    names: cudart|cudaStreamCreate|CUDA runtime
  fixed:
    files:
      tools/CMakeLists.txt: |
        tensorcore_tool(stream_overhead ${GPU_DEPENDENCIES})
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  private-dependency-of-a-static-library:
    files:
      core/CMakeLists.txt: |
        add_library(tensorcore_gpu STATIC context.cc)
        target_link_libraries(tensorcore_gpu PRIVATE ${GPU_DEPENDENCIES})
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
