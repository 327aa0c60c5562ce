about: The project names no GPU architecture, so nvcc 12 compiles for its default, 52, and the kernels add doubles
  atomically, which needs 60. https://github.com/wavefunction91/GauXC/issues/17
needs:
- cuda-12.4
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.17)
    project(quadrature LANGUAGES CXX)
    option(QUAD_ENABLE_CUDA "Device integrator" OFF)
    add_library(quadrature STATIC src/host.cxx)
    if(QUAD_ENABLE_CUDA)
      enable_language(CUDA)
      target_sources(quadrature PRIVATE src/cuda/accumulate.cu)
    endif()
  src/host.cxx: |
    int points() { return 302; }
  src/cuda/accumulate.cu: |
    __global__ void accumulate(double* total, const double* weights) {
      atomicAdd(total, weights[threadIdx.x]);
    }
cases:
  default-52:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DQUAD_ENABLE_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: no instance of overloaded function "atomicAdd"
    names: atomicAdd|CUDA_ARCHITECTURES|(sm|compute)_?(52|60)
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(quadrature LANGUAGES CXX)
        if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
          set(CMAKE_CUDA_ARCHITECTURES 60)
        endif()
        option(QUAD_ENABLE_CUDA "Device integrator" OFF)
        add_library(quadrature STATIC src/host.cxx)
        if(QUAD_ENABLE_CUDA)
          enable_language(CUDA)
          target_sources(quadrature PRIVATE src/cuda/accumulate.cu)
        endif()
    command: cmake -S . -B build -DQUAD_ENABLE_CUDA=ON
    then: cmake --build build
    expect: pass
  cuda-13-defaults-to-75:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build -DQUAD_ENABLE_CUDA=ON
    then: cmake --build build
    expect: pass
