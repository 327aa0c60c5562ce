about: The C++17 requirement of the GPU target carries over to CUDA, and the old CMake knows no C++17 flag for nvcc. CMake
  3.16 words the error differently from the report. https://github.com/IntelligentSoftwareSystems/Galois/issues/114
needs:
- cuda-12.4
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(Graphs C CXX)
    set(ENABLE_HETERO OFF CACHE BOOL "CPU and GPU workers")
    set(CMAKE_CXX_STANDARD 17)
    set(CMAKE_CXX_STANDARD_REQUIRED ON)
    set(CMAKE_CXX_EXTENSIONS OFF)
    add_library(graphs_shmem core.cpp)
    if(ENABLE_HETERO)
      enable_language(CUDA)
      add_subdirectory(libgpu)
    endif()
  libgpu/CMakeLists.txt: |
    add_library(graphs_gpu)
    target_sources(graphs_gpu PRIVATE csr.cu)
    target_compile_features(graphs_gpu PUBLIC cxx_std_17)
    target_compile_options(graphs_gpu PUBLIC "$<$<COMPILE_LANGUAGE:CUDA>:--expt-extended-lambda>")
  core.cpp: |
    int nodes() { return 2; }
  libgpu/csr.cu: |
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
cases:
  failing:
    command: cmake -S . -B build -DENABLE_HETERO=ON
    then: cmake --build build
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    symptom: dialect\s+"CUDA17"|CUDA_STANDARD is set to invalid value .17
    names: CUDA17|CUDA_STANDARD|cxx_std_17|C\+\+ ?17|3\.18
    expect: block
  fixed:
    command: cmake -S . -B build -DENABLE_HETERO=ON
    then: cmake --build build
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    files:
      libgpu/CMakeLists.txt: |
        add_library(graphs_gpu)
        target_sources(graphs_gpu PRIVATE csr.cu)
        target_compile_options(graphs_gpu PUBLIC "$<$<COMPILE_LANGUAGE:CUDA>:--expt-extended-lambda>")
        set_property(TARGET graphs_gpu PROPERTY CUDA_STANDARD 14)
    expect: pass
  newer-cmake-knows-the-flag:
    command: cmake -S . -B build -DENABLE_HETERO=ON
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    expect: pass
