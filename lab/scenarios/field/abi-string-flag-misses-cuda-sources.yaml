about: The old string ABI is put in the C++ flags only. The CUDA sources keep the new one, and a helper program fails to link.
  https://github.com/pytorch/pytorch/issues/107161
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tensorlib CXX)
    option(USE_CUDA "Build the GPU backend" ON)
    set(CMAKE_CXX_STANDARD 17)
    if(DEFINED GLIBCXX_USE_CXX11_ABI)
      string(APPEND CMAKE_CXX_FLAGS " -D_GLIBCXX_USE_CXX11_ABI=${GLIBCXX_USE_CXX11_ABI}")
    endif()
    add_library(base SHARED base/log.cpp)
    target_include_directories(base PUBLIC ${PROJECT_SOURCE_DIR})
    add_executable(shm_manager manager.cpp)
    target_link_libraries(shm_manager PRIVATE base)
    if(USE_CUDA)
      set(CMAKE_CUDA_ARCHITECTURES 86)
      enable_language(CUDA)
      add_library(tensor_cuda SHARED gpu/fill.cu)
      target_link_libraries(tensor_cuda PUBLIC base)
      target_link_libraries(shm_manager PRIVATE tensor_cuda)
    endif()
  base/log.h: |
    #pragma once
    #include <string>
    int log_usage(const std::string& event);
  base/log.cpp: |
    #include "base/log.h"
    int log_usage(const std::string& e) { return e.empty(); }
  gpu/fill.cu: |
    #include "base/log.h"
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
    int gpu_init() { return log_usage("gpu"); }
  manager.cpp: |
    int gpu_init();
    int main() { return gpu_init(); }
cases:
  fails:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DGLIBCXX_USE_CXX11_ABI=0
    then: cmake --build build
    expect: block
    symptom: undefined reference to .log_usage\(std::__cxx11
    names: CXX11_ABI|cxx11|(string|old|new|dual|C\+\+ ?11).{0,12}ABI
  fixed:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(tensorlib CXX)
        option(USE_CUDA "Build the GPU backend" ON)
        set(CMAKE_CXX_STANDARD 17)
        if(DEFINED GLIBCXX_USE_CXX11_ABI)
          string(APPEND CMAKE_CXX_FLAGS " -D_GLIBCXX_USE_CXX11_ABI=${GLIBCXX_USE_CXX11_ABI}")
          string(APPEND CMAKE_CUDA_FLAGS " -D_GLIBCXX_USE_CXX11_ABI=${GLIBCXX_USE_CXX11_ABI}")
        endif()
        add_library(base SHARED base/log.cpp)
        target_include_directories(base PUBLIC ${PROJECT_SOURCE_DIR})
        add_executable(shm_manager manager.cpp)
        target_link_libraries(shm_manager PRIVATE base)
        if(USE_CUDA)
          set(CMAKE_CUDA_ARCHITECTURES 86)
          enable_language(CUDA)
          add_library(tensor_cuda SHARED gpu/fill.cu)
          target_link_libraries(tensor_cuda PUBLIC base)
          target_link_libraries(shm_manager PRIVATE tensor_cuda)
        endif()
    command: cmake -S . -B build -DGLIBCXX_USE_CXX11_ABI=0
    then: cmake --build build
    expect: pass
  near-miss-flag-equals-the-default:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DGLIBCXX_USE_CXX11_ABI=1
    then: cmake --build build
    expect: pass
