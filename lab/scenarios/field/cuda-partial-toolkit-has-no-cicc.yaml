about: >
  The nvcc in use belongs to an incomplete installation: it answers --version and preprocesses, but the nvvm
  folder with cicc is absent, so no kernel compiles.
  https://github.com/QuEST-Kit/QuEST/issues/531
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(qubits C CXX)
    option(GPUACCELERATED "Simulate on the GPU" OFF)
    set(GPU_COMPUTE_CAPABILITY 70 CACHE STRING "Compute capability")
    add_subdirectory(sim)
  sim/CMakeLists.txt: |
    if(GPUACCELERATED)
      find_package(CUDA REQUIRED)
      list(APPEND CUDA_NVCC_FLAGS -arch=compute_${GPU_COMPUTE_CAPABILITY} -code=sm_${GPU_COMPUTE_CAPABILITY})
      cuda_add_library(qubits STATIC register.c gpu/gates.cu)
    else()
      add_library(qubits STATIC register.c)
    endif()
  sim/register.c: |
    long amplitudes(int qubits) { return 1L << qubits; }
  sim/gpu/gates.cu: |
    __global__ void damp(float* v) { v[threadIdx.x] *= 0.5f; }
setup: |
  mkdir -p ~/cuda/bin ~/cuda/targets/x86_64-linux
  cp "$LAB"/cuda-12.4/bin/nvcc "$LAB"/cuda-12.4/bin/nvcc.profile ~/cuda/bin
  for part in crt cudafe++ fatbinary nvlink ptxas; do ln -s "$LAB/cuda-12.4/bin/$part" ~/cuda/bin; done
  for part in include lib; do ln -s "$LAB/cuda-12.4/targets/x86_64-linux/$part" ~/cuda/targets/x86_64-linux; done
cases:
  nvvm-absent:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $HOME/cuda/bin/nvcc
    command: cmake -S . -B build -DGPUACCELERATED=ON
    then: cmake --build build
    expect: block
    symptom: 'cicc: (command )?not found'
    names: (?i)cicc|nvvm|incomplete
  fixed:
    setup: |
      ln -s "$LAB/cuda-12.4/nvvm" ~/cuda/nvvm
      ln -s "$LAB/cuda-12.4/nvvm" ~/cuda/targets/x86_64-linux/nvvm
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $HOME/cuda/bin/nvcc
    command: cmake -S . -B build -DGPUACCELERATED=ON
    then: cmake --build build
    expect: pass
  wrapper-for-a-whole-toolkit:
    setup: |
      rm ~/cuda/bin/nvcc
      printf '#!/bin/sh\nexec "%s" "$@"\n' "$LAB/cuda-12.4/bin/nvcc" > ~/cuda/bin/nvcc
      chmod +x ~/cuda/bin/nvcc
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $HOME/cuda/bin/nvcc
    command: cmake -S . -B build -DGPUACCELERATED=ON
    then: cmake --build build
    expect: pass
