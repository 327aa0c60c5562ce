about: Host code creates a driver context with three arguments, and the CUDA 13 headers that are found map that name to
  a function with four. After https://github.com/genn-team/genn/pull/719
needs:
- cuda-13.0
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES CXX)
    find_package(CUDAToolkit 11 REQUIRED)
    add_library(backend STATIC context.cpp)
    target_link_libraries(backend PRIVATE CUDA::toolkit)
  context.cpp: |
    #include <cuda.h>
    CUresult open_context(CUcontext *context, CUdevice device) {
      return cuCtxCreate(context, 0, device);
    }
cases:
  cuda-13:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: too few arguments to function.*cuCtxCreate
    names: cuCtxCreate
  call-follows-the-version:
    files:
      context.cpp: |
        #include <cuda.h>
        CUresult open_context(CUcontext *context, CUdevice device) {
        #if CUDA_VERSION >= 13000
          return cuCtxCreate(context, nullptr, 0, device);
        #else
          return cuCtxCreate(context, 0, device);
        #endif
        }
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cuda-12:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
