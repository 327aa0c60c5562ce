about: A .cpp file reaches Thrust through a dependency's .cuh header. CUDA 13 keeps Thrust under include/cccl, which nvcc
  searches but the host compiler does not. https://github.com/ipc-sim/ipc-toolkit/issues/202
needs:
- cuda-12.9
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.24)
    project(contact_toolkit LANGUAGES CXX CUDA)
    add_subdirectory(extern/sweep_ccd)
    add_library(contact_toolkit src/broad_phase.cpp)
    target_link_libraries(contact_toolkit PUBLIC sweep_ccd::sweep_ccd)
    target_compile_features(contact_toolkit PUBLIC cxx_std_17)
  extern/sweep_ccd/CMakeLists.txt: |
    find_package(CUDAToolkit REQUIRED)
    add_library(sweep_ccd sweep/boxes.cu)
    add_library(sweep_ccd::sweep_ccd ALIAS sweep_ccd)
    target_include_directories(sweep_ccd PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_features(sweep_ccd PUBLIC cuda_std_17)
    target_link_libraries(sweep_ccd PUBLIC CUDA::cudart)
  extern/sweep_ccd/sweep/boxes.cuh: |
    #pragma once
    #include <thrust/pair.h>
    thrust::pair<int, int> first_overlap();
  extern/sweep_ccd/sweep/boxes.cu: |
    #include <sweep/boxes.cuh>
    thrust::pair<int, int> first_overlap() { return {0, 1}; }
  src/broad_phase.cpp: |
    #include <sweep/boxes.cuh>
    int candidate() { return first_overlap().second; }
cases:
  toolkit-13:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=86
    then: cmake --build build
    expect: block
    symptom: 'thrust/pair\.h: No such file'
    names: (?i)thrust|cccl
  compiled-by-nvcc:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(contact_toolkit LANGUAGES CXX CUDA)
        add_subdirectory(extern/sweep_ccd)
        add_library(contact_toolkit src/broad_phase.cpp)
        target_link_libraries(contact_toolkit PUBLIC sweep_ccd::sweep_ccd)
        target_compile_features(contact_toolkit PUBLIC cxx_std_17)
        set_source_files_properties(src/broad_phase.cpp PROPERTIES LANGUAGE CUDA)
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=86
    then: cmake --build build
    expect: pass
  toolkit-12:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=86
    then: cmake --build build
    expect: pass
