about: A bundled library has .cpp files that include cuda_runtime.h but does not link CUDA::cudart, so only nvcc knows where the header
  is. https://github.com/colmap/colmap/issues/2065
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.17)
    project(recon LANGUAGES C CXX)
    option(CUDA_ENABLED "Use CUDA where it is found" ON)
    include(cmake/Helpers.cmake)
    include(cmake/FindDependencies.cmake)
    add_subdirectory(src/lib/SiftGPU)
  cmake/FindDependencies.cmake: |
    if(CUDA_ENABLED)
      find_package(CUDAToolkit QUIET)
    endif()
    if(CUDA_ENABLED AND CUDAToolkit_FOUND)
      enable_language(CUDA)
      add_definitions(-DRECON_CUDA_ENABLED)
    else()
      set(CUDA_ENABLED OFF)
    endif()
  cmake/Helpers.cmake: |
    macro(RECON_ADD_LIBRARY)
      cmake_parse_arguments(LIB "" "NAME" "SRCS;PRIVATE_LINK_LIBS" ${ARGN})
      add_library(${LIB_NAME} STATIC ${LIB_SRCS})
      target_link_libraries(${LIB_NAME} PRIVATE ${LIB_PRIVATE_LINK_LIBS})
    endmacro()
  src/lib/SiftGPU/CMakeLists.txt: |
    set(SIFT_SRCS Match.cpp)
    set(SIFT_LIBS m)
    if(CUDA_ENABLED)
      add_definitions(-DSIFT_WITH_CUDA)
      list(APPEND SIFT_SRCS Program.cu)
    endif()
    RECON_ADD_LIBRARY(NAME recon_sift SRCS ${SIFT_SRCS} PRIVATE_LINK_LIBS ${SIFT_LIBS})
  src/lib/SiftGPU/Match.cpp: |
    #if defined(SIFT_WITH_CUDA)
    #include "Texture.h"
    #endif
    int match_count() { return 0; }
  src/lib/SiftGPU/Texture.h: |
    #pragma once
    #include <cuda_runtime.h>
    struct Texture { cudaArray_t pixels; };
  src/lib/SiftGPU/Program.cu: |
    #include "Texture.h"
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
cases:
  not-linked:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -GNinja -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: 'cuda_runtime.h: No such file'
    names: cuda_runtime|cudart|CUDAToolkit_INCLUDE|TOOLKIT_INCLUDE
  cudart-linked:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    setup: |
      sed -i 's/  list(APPEND SIFT_SRCS.*/&\n  list(APPEND SIFT_LIBS CUDA::cudart)/' src/lib/SiftGPU/CMakeLists.txt
    command: cmake -S . -B build -GNinja -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  header-folder-in-cpath:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CPATH: $LAB/cuda-12.4/targets/x86_64-linux/include
    command: cmake -S . -B build -GNinja -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
