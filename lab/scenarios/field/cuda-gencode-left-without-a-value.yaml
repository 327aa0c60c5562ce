about: >
  The nvcc flags end in -gencode followed by a variable that is empty, so nvcc takes the next option that
  FindCUDA adds as the value.
  https://github.com/kysucix/gipuma/issues/36
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(stereo C CXX)
    find_package(CUDA REQUIRED)
    include(cmake/NvccFlags.cmake)
    cuda_add_library(stereo STATIC src/patches.cu src/cameras.cpp)
  cmake/NvccFlags.cmake: |
    option(STEREO_FAST_MATH "Use fast math" ON)
    set(STEREO_GPU "" CACHE STRING "For example arch=compute_75,code=sm_75")
    list(APPEND CUDA_NVCC_FLAGS -O3)
    if(STEREO_FAST_MATH)
      list(APPEND CUDA_NVCC_FLAGS --use_fast_math)
    endif()
    list(APPEND CUDA_NVCC_FLAGS -gencode ${STEREO_GPU})
  src/cameras.cpp: |
    int views() { return 9; }
  src/patches.cu: |
    __global__ void patches(float* v) { v[threadIdx.x] *= 0.5f; }
cases:
  empty-value:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: is not in 'keyword=value' format
    names: gencode|STEREO_GPU
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DSTEREO_GPU=arch=compute_75,code=sm_75
    then: cmake --build build
    expect: pass
  empty-value-is-skipped:
    files:
      cmake/NvccFlags.cmake: |
        option(STEREO_FAST_MATH "Use fast math" ON)
        set(STEREO_GPU "" CACHE STRING "For example arch=compute_75,code=sm_75")
        list(APPEND CUDA_NVCC_FLAGS -O3)
        if(STEREO_FAST_MATH)
          list(APPEND CUDA_NVCC_FLAGS --use_fast_math)
        endif()
        foreach(gpu ${STEREO_GPU})
          list(APPEND CUDA_NVCC_FLAGS -gencode ${gpu})
        endforeach()
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
