about: A sample hard-codes the CUDA folders of its author's ARM board and toolkit release, so a plain C++ source
  cannot find the runtime's header. https://github.com/wang-xinyu/tensorrtx/issues/2
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(classifier)
    add_definitions(-std=c++11)
    set(CMAKE_BUILD_TYPE Debug)
    include_directories(${PROJECT_SOURCE_DIR}/include)
    include_directories(/usr/local/cuda-9.0/targets/aarch64-linux/include)
    link_directories(/usr/local/cuda-9.0/targets/aarch64-linux/lib)
    add_executable(classifier ${PROJECT_SOURCE_DIR}/classifier.cpp)
    target_link_libraries(classifier cudart)
  include/log.h: |
    #pragma once
  classifier.cpp: |
    #include "log.h"
    #include "cuda_runtime_api.h"
    int main() { int v; cudaRuntimeGetVersion(&v); }
cases:
  authors-folders:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'cuda_runtime_api.h: No such file'
    names: cuda_runtime|cuda-9\.0|aarch64|cudart
  folders-edited:
    setup: |
      sed -i "s|/usr/local/cuda-9.0/targets/aarch64-linux|$LAB/cuda-12.4/targets/x86_64-linux|" CMakeLists.txt
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  toolkit-in-the-compilers-environment:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CPATH: $LAB/cuda-12.4/targets/x86_64-linux/include
      LIBRARY_PATH: $LAB/cuda-12.4/targets/x86_64-linux/lib
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
