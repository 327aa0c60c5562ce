about: The table of architectures per toolkit version gives CUDA 12.9 compute_110, which only CUDA 13 knows. https://github.com/sonots/cumo/pull/156
needs:
- cuda-12.9
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(narray LANGUAGES CUDA)
    include(cmake/Architectures.cmake)
    add_library(narray STATIC kernels.cu)
  cmake/Architectures.cmake: |
    if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 13.0)
      set(capabilities 75 110)
    elseif(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.9)
      set(capabilities 70 103 110)
    else()
      set(capabilities 70 90)
    endif()
    set(CMAKE_CUDA_ARCHITECTURES OFF)
    foreach(cc IN LISTS capabilities)
      string(APPEND CMAKE_CUDA_FLAGS " --generate-code=arch=compute_${cc},code=sm_${cc}")
    endforeach()
  kernels.cu: |
    __global__ void step(float* x) { *x += 1; }
cases:
  cuda-12.9:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_110'
    names: 110\b
  fixed:
    files:
      cmake/Architectures.cmake: |
        if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 13.0)
          set(capabilities 75 110)
        elseif(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.9)
          set(capabilities 70 103)
        else()
          set(capabilities 70 90)
        endif()
        set(CMAKE_CUDA_ARCHITECTURES OFF)
        foreach(cc IN LISTS capabilities)
          string(APPEND CMAKE_CUDA_FLAGS " --generate-code=arch=compute_${cc},code=sm_${cc}")
        endforeach()
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cuda-13:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
