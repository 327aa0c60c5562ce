about: A communication library includes <cuda/atomic> from files that the host compiler builds. CUDA 13 moved that header
  under include/cccl. https://github.com/microsoft/mscclpp/issues/672
needs:
- cuda-13.0
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.25)
    project(collect LANGUAGES CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(CUDAToolkit REQUIRED)
    set(GPU_INCLUDE_DIRS ${CUDAToolkit_INCLUDE_DIRS})
    add_library(collect_obj OBJECT src/fifo.cc)
    target_include_directories(collect_obj PRIVATE include)
    target_include_directories(collect_obj SYSTEM PRIVATE ${GPU_INCLUDE_DIRS})
    target_compile_definitions(collect_obj PRIVATE COLLECT_USE_CUDA)
  include/collect/atomic.hpp: |
    #pragma once
    #if defined(COLLECT_USE_CUDA)
    #include <cuda/atomic>
    #endif
  src/fifo.cc: |
    #include <collect/atomic.hpp>
    int head(int &v) { return cuda::atomic_ref<int>(v).load(); }
cases:
  cuda-13:
    command: cmake -S . -B build -DCUDAToolkit_ROOT=$LAB/cuda-13.0
    then: cmake --build build
    expect: block
    symptom: 'cuda/atomic: No such file'
    names: (?i)cccl|cuda/atomic
  cccl-added:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.25)
        project(collect LANGUAGES CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(CUDAToolkit REQUIRED)
        set(GPU_INCLUDE_DIRS ${CUDAToolkit_INCLUDE_DIRS})
        foreach(dir ${CUDAToolkit_INCLUDE_DIRS})
          list(APPEND GPU_INCLUDE_DIRS ${dir}/cccl)
        endforeach()
        add_library(collect_obj OBJECT src/fifo.cc)
        target_include_directories(collect_obj PRIVATE include)
        target_include_directories(collect_obj SYSTEM PRIVATE ${GPU_INCLUDE_DIRS})
        target_compile_definitions(collect_obj PRIVATE COLLECT_USE_CUDA)
    command: cmake -S . -B build -DCUDAToolkit_ROOT=$LAB/cuda-13.0
    then: cmake --build build
    expect: pass
  cuda-12-9:
    command: cmake -S . -B build -DCUDAToolkit_ROOT=$LAB/cuda-12.9
    then: cmake --build build
    expect: pass
