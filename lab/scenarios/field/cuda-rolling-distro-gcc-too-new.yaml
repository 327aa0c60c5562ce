about: The default GCC of a rolling distribution is newer than the toolkit allows. FindCUDA hands it to nvcc for the GPU backend.
  https://github.com/fireice-uk/xmr-stak/issues/733
needs:
- cuda-12.4
- gcc-15
- gcc-13
files:
  CMakeLists.txt: |
    project(hashminer)
    cmake_minimum_required(VERSION 3.4.0)
    option(CUDA_ENABLE "Build the NVIDIA backend" ON)
    if(CUDA_ENABLE)
      find_package(CUDA 7.5)
      if(CUDA_FOUND)
        set(CUDA_ARCH "60;75" CACHE STRING "GPU generations")
        foreach(sm ${CUDA_ARCH})
          set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS} "--generate-code arch=compute_${sm},code=sm_${sm}")
        endforeach()
      else()
        message(FATAL_ERROR "No CUDA; pass -DCUDA_ENABLE=OFF")
      endif()
    endif()
    if(CUDA_FOUND)
      file(GLOB GPU_SOURCES "backend/nvidia/*.cu")
      cuda_add_library(miner_cuda SHARED ${GPU_SOURCES})
    endif()
    add_executable(hashminer cli.cpp)
  cli.cpp: |
    int main() {}
  backend/nvidia/mix.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
cases:
  fails:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
      CC: $LAB/gcc-15/bin/gcc
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unsupported GNU version
    names: gcc|g\+\+|host.compiler
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
      CC: $LAB/gcc-15/bin/gcc
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build -DCUDA_HOST_COMPILER=/usr/bin/gcc-12
    then: cmake --build build
    expect: pass
  near-miss-newest-allowed-gcc:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
      CC: $LAB/gcc-13/bin/gcc
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
