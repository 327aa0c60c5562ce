about: The GPU backend is built for an RTX 50 card with an nvcc (here 12.4) that predates it (the architecture is named here, as there
  is no GPU to detect). https://github.com/ggml-org/llama.cpp/issues/13271
needs:
- debian
- cuda-12.4
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.24)
    project(contactsim LANGUAGES CXX)
    option(SIM_WITH_CUDA "GPU backend" ON)
    set(SIM_CUDA_ARCHITECTURES "native" CACHE STRING "GPUs to build for")
    if(SIM_WITH_CUDA)
      add_subdirectory(backends/cuda)
    endif()
  backends/cuda/CMakeLists.txt: |
    enable_language(CUDA)
    add_library(backend_cuda MODULE precondition.cu)
    set_target_properties(backend_cuda PROPERTIES CUDA_ARCHITECTURES "${SIM_CUDA_ARCHITECTURES}" CUDA_STANDARD 17)
    target_compile_options(backend_cuda PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda --expt-relaxed-constexpr>)
  backends/cuda/precondition.cu: |
    __global__ void invert(float* d) { d[threadIdx.x] = 1 / d[threadIdx.x]; }
cases:
  old-nvcc:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DSIM_CUDA_ARCHITECTURES=120
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_120'
    names: 120|12\.8|architecture
  new-nvcc:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build -DSIM_CUDA_ARCHITECTURES=120
    then: cmake --build build
    expect: pass
  old-on-path-but-cudacxx-set:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DSIM_CUDA_ARCHITECTURES=120
    then: cmake --build build
    expect: pass
