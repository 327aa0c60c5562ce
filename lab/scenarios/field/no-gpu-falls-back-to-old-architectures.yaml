about: With no GPU to detect, CMake's architecture selection falls back to its common list. The oldest entries lack an instruction
  that the kernels use in inline PTX. https://github.com/MinaProtocol/snark-challenge-prover-reference/issues/12
needs:
- cuda-12.4
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(prover CXX CUDA)
    set(CUDA_ARCH_LIST Auto CACHE STRING "GPU generations to build for")
    include(FindCUDA/select_compute_arch)
    cuda_select_nvcc_arch_flags(arch_flags ${CUDA_ARCH_LIST})
    string(REPLACE ";" " " arch_flags "${arch_flags}")
    string(APPEND CMAKE_CUDA_FLAGS " ${arch_flags}")
    add_library(limbs STATIC limbs.cu)
    set_property(TARGET limbs PROPERTY CUDA_ARCHITECTURES OFF)
  limbs.cu: |
    __global__ void dot(unsigned* v) {
      asm("dp4a.u32.u32 %0, %1, %2, %3;" : "=r"(v[0]) : "r"(v[1]), "r"(v[2]), "r"(v[3]));
    }
cases:
  autodetect-without-gpu:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: requires \.target sm_61
    names: CUDA_ARCH_LIST|dp4a|sm_61|no GPU|detect|architecture
  generation-named:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build -DCUDA_ARCH_LIST=Volta
    then: cmake --build build
    expect: pass
  oldest-that-has-the-instruction:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build -DCUDA_ARCH_LIST=6.1
    then: cmake --build build
    expect: pass
