about: An older toolkit is first on PATH, and the project makes its C++ compiler the FindCUDA host. That gcc is over the limit
  of the toolkit. https://github.com/merzlab/QUICK/issues/311
needs:
- debian
- cuda-12.0
- cuda-12.4
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.9)
    project(orbitals LANGUAGES C CXX)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR}/orb-cmake)
    include(GpuSetup)
    add_subdirectory(src)
  orb-cmake/GpuSetup.cmake: |
    option(CUDA "GPU integrals" FALSE)
    set(ORB_GPU_FAMILY "" CACHE STRING "GPU generation to build for")
    if(CUDA)
      find_package(CUDA REQUIRED)
      set(CUDA_NVCC_FLAGS "")
      set(CUDA_HOST_COMPILER ${CMAKE_CXX_COMPILER})
      set(GEN70 -gencode arch=compute_70,code=sm_70)
      set(GEN80 -gencode arch=compute_80,code=sm_80)
      if("${ORB_GPU_FAMILY}" MATCHES "ampere")
        list(APPEND CUDA_NVCC_FLAGS ${GEN80})
      elseif(${CUDA_VERSION} VERSION_LESS 11.0)
        list(APPEND CUDA_NVCC_FLAGS ${GEN70})
      else()
        list(APPEND CUDA_NVCC_FLAGS ${GEN70} ${GEN80})
      endif()
      set(CUDA_PROPAGATE_HOST_FLAGS FALSE)
      list(APPEND CUDA_NVCC_FLAGS -O2 $<$<CONFIG:Debug>:-g> -use_fast_math --compiler-options -fPIC)
    endif()
  src/CMakeLists.txt: |
    add_library(orb SHARED scf.cpp)
    if(CUDA)
      cuda_add_library(xc_gpu STATIC gpu/xc.cu)
    endif()
  src/scf.cpp: |
    int iterations() { return 30; }
  src/gpu/xc.cu: |
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
cases:
  failing:
    command: cmake -S . -B build -DCUDA=TRUE -DORB_GPU_FAMILY=ampere
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.0/bin/nvcc
      CC: $LAB/gcc-13/bin/gcc
      CXX: $LAB/gcc-13/bin/g++
    symptom: unsupported\s+GNU\s+version
    names: gcc|g\+\+|GNU|host.compiler
    expect: block
  fixed:
    command: cmake -S . -B build -DCUDA=TRUE -DORB_GPU_FAMILY=ampere -DCMAKE_C_COMPILER=gcc-11 -DCMAKE_CXX_COMPILER=g++-11
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.0/bin/nvcc
      CC: $LAB/gcc-13/bin/gcc
      CXX: $LAB/gcc-13/bin/g++
    expect: pass
  same-gcc-with-a-later-toolkit:
    command: cmake -S . -B build -DCUDA=TRUE -DORB_GPU_FAMILY=ampere
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
      CC: $LAB/gcc-13/bin/gcc
      CXX: $LAB/gcc-13/bin/g++
    expect: pass
