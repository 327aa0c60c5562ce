about: CUDAARCHS names an architecture that the toolkit has dropped. The language check fails, so the project reports that
  there is no CUDA compiler. https://github.com/tomopy/tomopy/pull/606
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(recon C CXX)
    option(RECON_USE_CUDA "Build the GPU projector" ON)
    if(RECON_USE_CUDA)
      include(CheckLanguage)
      check_language(CUDA)
      if(NOT CMAKE_CUDA_COMPILER)
        message(FATAL_ERROR "RECON_USE_CUDA is on, but no CUDA compiler was found")
      endif()
      enable_language(CUDA)
      add_library(recon_gpu STATIC project.cu)
    endif()
    add_library(recon STATIC recon.c)
  project.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
  recon.c: |
    int recon(void) { return 0; }
cases:
  kepler:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CUDAARCHS: '35'
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: no\s+CUDA\s+compiler\s+was\s+found|compute_35
    names: \b35\b|_35|CUDAARCHS|architecture
  maxwell:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CUDAARCHS: '50'
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  kepler-but-cpu-build:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CUDAARCHS: '35'
    command: cmake -S . -B build -DRECON_USE_CUDA=OFF
    then: cmake --build build
    expect: pass
