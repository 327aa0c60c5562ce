about: >
  A kernel shared by several variants lives one folder up, but the variant's list looks for it in its own
  folder and hands that path to cuda_add_library.
  https://github.com/andyschwarzl/gpuNUFFT/issues/79
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(regrid C CXX)
    option(REGRID_DOUBLE "Use double precision" OFF)
    find_package(CUDA REQUIRED)
    list(APPEND CUDA_NVCC_FLAGS -gencode arch=compute_70,code=sm_70)
    if(REGRID_DOUBLE)
      set(REGRID_SUFFIX d)
    else()
      set(REGRID_SUFFIX f)
    endif()
    add_subdirectory(src)
  src/CMakeLists.txt: |
    set(HOST_SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/plan.cpp)
    set(SHARED_KERNELS weights.cu)
    add_subdirectory(device/tiled)
  src/device/tiled/CMakeLists.txt: |
    set(KERNELS ${CMAKE_CURRENT_SOURCE_DIR}/spread.cu)
    foreach(kernel ${SHARED_KERNELS})
      list(APPEND KERNELS ${CMAKE_CURRENT_SOURCE_DIR}/${kernel})
    endforeach()
    cuda_add_library(regrid_${REGRID_SUFFIX} STATIC ${KERNELS} ${HOST_SOURCES})
  src/plan.cpp: |
    int plan_size(int n) { return 2 * n; }
  src/device/tiled/spread.cu: |
    __global__ void spread(float* v) { v[threadIdx.x] *= 0.5f; }
  src/device/weights.cu: |
    __global__ void weights(float* v) { v[threadIdx.x] *= 0.5f; }
cases:
  kernel-not-there:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Cannot find source file
    names: weights\.cu
  fixed:
    files:
      src/device/tiled/CMakeLists.txt: |
        set(KERNELS ${CMAKE_CURRENT_SOURCE_DIR}/spread.cu)
        foreach(kernel ${SHARED_KERNELS})
          list(APPEND KERNELS ${CMAKE_CURRENT_SOURCE_DIR}/../${kernel})
        endforeach()
        cuda_add_library(regrid_${REGRID_SUFFIX} STATIC ${KERNELS} ${HOST_SOURCES})
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  kernel-is-copied-while-configuring:
    files:
      src/device/tiled/CMakeLists.txt: |
        set(KERNELS ${CMAKE_CURRENT_SOURCE_DIR}/spread.cu)
        foreach(kernel ${SHARED_KERNELS})
          configure_file(../${kernel} ${CMAKE_CURRENT_SOURCE_DIR}/${kernel} COPYONLY)
          list(APPEND KERNELS ${CMAKE_CURRENT_SOURCE_DIR}/${kernel})
        endforeach()
        cuda_add_library(regrid_${REGRID_SUFFIX} STATIC ${KERNELS} ${HOST_SOURCES})
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
