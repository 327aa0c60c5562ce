about: The C++ compiler is an MPI wrapper around a clang that is too new for nvcc. The user puts the override flag in CMAKE_NVCC_FLAGS,
  which nothing reads. https://github.com/mfem/mfem/issues/4527
needs:
- debian
- cuda-12.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    include(config/defaults.cmake)
    project(fem NONE)
    enable_language(CXX)
    set(SRCS mesh.cpp forall.cpp)
    if(FEM_USE_CUDA)
      if(NOT CMAKE_CUDA_HOST_COMPILER)
        set(CMAKE_CUDA_HOST_COMPILER ${CMAKE_CXX_COMPILER})
      endif()
      string(REGEX REPLACE "^sm_" "" sm_number "${CUDA_ARCH}")
      set(CMAKE_CUDA_ARCHITECTURES ${sm_number})
      enable_language(CUDA)
      set(CMAKE_CUDA_STANDARD 14)
      set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} --expt-extended-lambda")
      set_source_files_properties(${SRCS} PROPERTIES LANGUAGE CUDA)
    endif()
    add_library(fem ${SRCS})
  config/defaults.cmake: |
    option(FEM_USE_CUDA "Offload to NVIDIA GPUs" OFF)
    set(CUDA_ARCH "sm_60" CACHE STRING "GPU to build for")
  mesh.cpp: |
    int cells() { return 8; }
  forall.cpp: |
    #ifdef __CUDACC__
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
    #endif
setup: |
  mkdir -p ../mpi/bin
  printf '#!/bin/sh\nexec clang++-16 "$@"\n' > ../mpi/bin/mpicxx
  chmod +x ../mpi/bin/mpicxx
cases:
  failing:
    command: cmake -S . -B build -D BUILD_SHARED_LIBS=ON -Wno-dev -D CMAKE_BUILD_TYPE=Release -D FEM_USE_CUDA=YES -D CMAKE_NVCC_FLAGS=-allow-unsupported-compiler
    then: cmake --build build
    env:
      PATH: $PROJECT/../mpi/bin:$LAB/cuda-12.0/bin:$PATH
      CXX: mpicxx
    symptom: unsupported\s+clang\s+version
    names: clang|host.compiler|CMAKE_NVCC_FLAGS|allow-unsupported|mpicxx
    expect: block
  fixed:
    command: cmake -S . -B build -D BUILD_SHARED_LIBS=ON -Wno-dev -D CMAKE_BUILD_TYPE=Release -D FEM_USE_CUDA=YES -D CMAKE_CUDA_HOST_COMPILER=/usr/bin/g++-12
    then: cmake --build build
    env:
      PATH: $PROJECT/../mpi/bin:$LAB/cuda-12.0/bin:$PATH
      CXX: mpicxx
    expect: pass
  wrapper-runs-a-supported-clang:
    command: cmake -S . -B build -D BUILD_SHARED_LIBS=ON -Wno-dev -D CMAKE_BUILD_TYPE=Release -D FEM_USE_CUDA=YES -D CMAKE_NVCC_FLAGS=-allow-unsupported-compiler
    then: cmake --build build
    env:
      PATH: $PROJECT/../mpi/bin:$LAB/cuda-12.0/bin:$PATH
      CXX: mpicxx
    setup: |
      sed -i s/16/14/ ../mpi/bin/mpicxx
    expect: pass
