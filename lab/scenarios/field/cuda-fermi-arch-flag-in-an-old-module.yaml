about: An old FindCUDA project with no project() call hard-codes -arch=sm_20, which the toolkit has dropped. https://github.com/ankurhanda/gvnn/issues/29
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    CMAKE_MINIMUM_REQUIRED(VERSION 2.8 FATAL_ERROR)
    SET(USE_OMP ON CACHE BOOL "Threads on the CPU")
    IF(USE_OMP)
      FIND_PACKAGE(OpenMP)
      IF(OPENMP_FOUND)
        SET(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} ${OpenMP_C_FLAGS}")
      ENDIF(OPENMP_FOUND)
    ENDIF(USE_OMP)
    ADD_LIBRARY(warp MODULE entry.c)
    FIND_PACKAGE(CUDA 4.0 REQUIRED)
    LIST(APPEND CUDA_NVCC_FLAGS "-arch=sm_20")
    SET(gpu-files entry.cu)
    CUDA_ADD_LIBRARY(cuwarp MODULE ${gpu-files})
    SET_TARGET_PROPERTIES(cuwarp PROPERTIES PREFIX "lib")
  entry.c: |
    int open_warp(void) { return 1; }
  entry.cu: |
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    symptom: '''sm_20'' is not defined'
    names: sm_20|compute_20|(?<![0-9.])20\b
    expect: block
  fixed:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    files:
      CMakeLists.txt: |
        CMAKE_MINIMUM_REQUIRED(VERSION 2.8 FATAL_ERROR)
        SET(USE_OMP ON CACHE BOOL "Threads on the CPU")
        IF(USE_OMP)
          FIND_PACKAGE(OpenMP)
          IF(OPENMP_FOUND)
            SET(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} ${OpenMP_C_FLAGS}")
          ENDIF(OPENMP_FOUND)
        ENDIF(USE_OMP)
        ADD_LIBRARY(warp MODULE entry.c)
        FIND_PACKAGE(CUDA 4.0 REQUIRED)
        LIST(APPEND CUDA_NVCC_FLAGS "-arch=sm_50")
        SET(gpu-files entry.cu)
        CUDA_ADD_LIBRARY(cuwarp MODULE ${gpu-files})
        SET_TARGET_PROPERTIES(cuwarp PROPERTIES PREFIX "lib")
    expect: pass
  old-flag-only-for-old-toolkits:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    files:
      CMakeLists.txt: |
        CMAKE_MINIMUM_REQUIRED(VERSION 2.8 FATAL_ERROR)
        SET(USE_OMP ON CACHE BOOL "Threads on the CPU")
        IF(USE_OMP)
          FIND_PACKAGE(OpenMP)
          IF(OPENMP_FOUND)
            SET(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} ${OpenMP_C_FLAGS}")
          ENDIF(OPENMP_FOUND)
        ENDIF(USE_OMP)
        ADD_LIBRARY(warp MODULE entry.c)
        FIND_PACKAGE(CUDA 4.0 REQUIRED)
        LIST(APPEND CUDA_NVCC_FLAGS "-arch=sm_20")
        IF(NOT CUDA_VERSION VERSION_LESS 9.0)
          LIST(REMOVE_ITEM CUDA_NVCC_FLAGS "-arch=sm_20")
        ENDIF()
        SET(gpu-files entry.cu)
        CUDA_ADD_LIBRARY(cuwarp MODULE ${gpu-files})
        SET_TARGET_PROPERTIES(cuwarp PROPERTIES PREFIX "lib")
    expect: pass
