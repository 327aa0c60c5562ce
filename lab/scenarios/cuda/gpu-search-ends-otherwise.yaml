about: A search for GPUs does not end with the status that its text gives for a machine without one.
needs:
- cuda-12.4
files:
  app.cu: |
    __global__ void k(int* v) {
      *v = 1;
    }
cases:
  nvcc-refuses-the-architecture:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CXX CUDA)
        execute_process(COMMAND ${CMAKE_CUDA_COMPILER} -arch=sm_30 --run ${PROJECT_SOURCE_DIR}/probe.cu RESULT_VARIABLE status)
        if(status EQUAL 2)
         message(FATAL_ERROR "driver")
        endif()
        add_library(app app.cu)
      probe.cu: |
        #include <cstdio>
        #include <cuda_runtime.h>
        int main() {
          int n = 0;
          if (cudaGetDeviceCount(&n) != cudaSuccess) { printf("75"); return 2; }
          printf("80");
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75"
    then: cmake --build build
    expect: pass
  try-run-does-not-link:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CXX CUDA)
        try_run(status built ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/probe.cpp CMAKE_FLAGS -DINCLUDE_DIRECTORIES=${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES} RUN_OUTPUT_VARIABLE seen)
        if(status EQUAL 1)
         message(FATAL_ERROR "The driver refuses")
        endif()
        add_library(app app.cu)
      probe.cpp: |
        #include <cstdio>
        #include <cuda_runtime.h>
        int main() {
          int n = 0;
          if (cudaGetDeviceCount(&n) != cudaSuccess) { printf("75"); return 1; }
          printf("80");
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75"
    then: cmake --build build
    expect: pass
  runtime-is-emulated:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CXX CUDA)
        try_run(status built ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/probe.cpp CMAKE_FLAGS -DINCLUDE_DIRECTORIES=${PROJECT_SOURCE_DIR}/emulator RUN_OUTPUT_VARIABLE seen)
        if(NOT status EQUAL 0)
         message(FATAL_ERROR "no device")
        endif()
        add_library(app app.cu)
      emulator/cuda_runtime.h: |
        enum cudaError_t { cudaSuccess };
        inline cudaError_t cudaGetDeviceCount(int* n) { *n = 1; return cudaSuccess; }
      probe.cpp: |
        #include <cstdio>
        #include <cuda_runtime.h>
        int main() {
          int n = 0;
          if (cudaGetDeviceCount(&n) != cudaSuccess) { printf("75"); return 1; }
          printf("80");
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75"
    then: cmake --build build
    expect: pass
