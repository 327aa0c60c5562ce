about: C++ examples link the static CUDA runtime by its bare name, and nothing tells the linker where the toolkit's
  libraries are. https://github.com/eyalroz/cuda-api-wrappers/issues/12
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(gpuwrap LANGUAGES CXX)
    option(GPUWRAP_EXAMPLES "Build the examples" ON)
    find_package(CUDAToolkit REQUIRED)
    add_library(gpuwrap STATIC src/device.cpp)
    target_include_directories(gpuwrap PUBLIC ${CUDAToolkit_INCLUDE_DIRS})
    if(GPUWRAP_EXAMPLES)
      add_subdirectory(examples)
    endif()
  examples/CMakeLists.txt: |
    set(runtime gpuwrap_runtime)
    add_library(${runtime} INTERFACE)
    target_link_libraries(${runtime} INTERFACE cudart_static pthread dl rt)
    macro(example name)
      add_executable(${name} ${name}.cpp)
      target_link_libraries(${name} PRIVATE gpuwrap ${runtime})
    endmacro()
    example(count_devices)
  examples/count_devices.cpp: |
    int device_count();
    int main() { return device_count() < 0; }
  src/device.cpp: |
    #include <cuda_runtime_api.h>
    int device_count() { int n = 0; cudaGetDeviceCount(&n); return n; }
cases:
  no-library-folder:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCUDAToolkit_ROOT=$LAB/cuda-12.4/targets/x86_64-linux
    then: cmake --build build
    expect: block
    symptom: cannot find -lcudart_static
    names: cudart
  imported-target:
    files:
      examples/CMakeLists.txt: |
        set(runtime gpuwrap_runtime)
        add_library(${runtime} INTERFACE)
        target_link_libraries(${runtime} INTERFACE CUDA::cudart_static)
        macro(example name)
          add_executable(${name} ${name}.cpp)
          target_link_libraries(${name} PRIVATE gpuwrap ${runtime})
        endmacro()
        example(count_devices)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCUDAToolkit_ROOT=$LAB/cuda-12.4/targets/x86_64-linux
    then: cmake --build build
    expect: pass
  bare-name-with-library-path:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      LIBRARY_PATH: $LAB/cuda-12.4/targets/x86_64-linux/lib
    command: cmake -S . -B build -DCUDAToolkit_ROOT=$LAB/cuda-12.4/targets/x86_64-linux
    then: cmake --build build
    expect: pass
