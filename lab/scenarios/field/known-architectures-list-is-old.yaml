about: >
  A helper turns a list of known architectures into -gencode flags, and has no list for CUDA 12, which dropped 35.
  After https://github.com/PaddlePaddle/FastDeploy/issues/2024
needs: [cuda-12.4]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(deploy C CXX)
    option(WITH_GPU "Build the kernels" OFF)
    if(WITH_GPU)
      enable_language(CUDA)
    endif()
    include(cmake/cuda.cmake)
    file(GLOB_RECURSE CUDA_SRCS ${PROJECT_SOURCE_DIR}/deploy/*.cu)
    add_library(deploy STATIC ${CUDA_SRCS})
  cmake/cuda.cmake: |
    if(NOT WITH_GPU)
      return()
    endif()
    set(CMAKE_CUDA_ARCHITECTURES OFF)
    set(known_archs "35 50 70")
    set(known_archs11 "60 80")
    function(select_arch_flags out_variable)
      set(CUDA_ARCH_NAME "All" CACHE STRING "Which GPUs to build for")
      if(${CUDA_ARCH_NAME} STREQUAL "Turing")
        set(archs "75")
      elseif(${CUDA_ARCH_NAME} STREQUAL "All")
        set(archs ${known_archs})
      endif()
      string(REGEX REPLACE "\\." "" archs "${archs}")
      string(REGEX MATCHALL "[0-9()]+" archs "${archs}")
      list(REMOVE_DUPLICATES archs)
      set(flags "")
      foreach(arch ${archs})
        if(arch MATCHES "([0-9]+)\\(([0-9]+)\\)")
          string(APPEND flags " -gencode arch=compute_${CMAKE_MATCH_2},code=sm_${CMAKE_MATCH_1}")
        else()
          string(APPEND flags " -gencode arch=compute_${arch},code=sm_${arch}")
        endif()
      endforeach()
      set(${out_variable} ${flags} PARENT_SCOPE)
    endfunction()
    if(${CMAKE_CUDA_COMPILER_VERSION} LESS 12.0)
      set(known_archs ${known_archs11})
    endif()
    select_arch_flags(NVCC_FLAGS_EXTRA)
    set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} ${NVCC_FLAGS_EXTRA} -w --expt-relaxed-constexpr")
  deploy/vision/resize.cu: |
    __global__ void resize(float* pixels) { pixels[threadIdx.x] *= 2; }
cases:
  all:
    env: &cuda {PATH: "$LAB/cuda-12.4/bin:$PATH"}
    command: cmake -S . -B build -DWITH_GPU=ON
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_35'
    names: '35'
  one-family:
    env: *cuda
    command: cmake -S . -B build -DWITH_GPU=ON -DCUDA_ARCH_NAME=Turing
    then: cmake --build build
    expect: pass
