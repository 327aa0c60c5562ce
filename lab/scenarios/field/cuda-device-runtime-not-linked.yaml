about: FindCUDA's separable compilation puts the device runtime into the intermediate link object, but the host link has no
  cudadevrt. https://github.com/ddemidov/amgcl/issues/232
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(multigrid CXX)
    find_package(CUDA REQUIRED)
    set(CUDA_SEPARABLE_COMPILATION ON)
    list(APPEND CUDA_NVCC_FLAGS -gencode arch=compute_86,code=sm_86)
    add_subdirectory(examples)
  examples/CMakeLists.txt: |
    cuda_add_executable(solver_cuda solver.cu)
  examples/solver.cu: |
    __global__ void inner(float* x) { *x = 0; }
    __global__ void outer(float* x) { inner<<<1, 1>>>(x); }
    int main(int n, char**) { if (n > 1) outer<<<1, 1>>>(nullptr); }
setup: |
  mkdir -p ~/cuda/bin
  ln -s "$LAB/cuda-12.4/targets/x86_64-linux/include" ~/cuda/include
  ln -s "$LAB/cuda-12.4/targets/x86_64-linux/lib" ~/cuda/lib64
  printf '#!/bin/sh\nexec "%s" "$@"\n' "$LAB/cuda-12.4/bin/nvcc" > ~/cuda/bin/nvcc
  chmod +x ~/cuda/bin/nvcc
cases:
  no-devrt:
    env:
      PATH: $HOME/cuda/bin:$PATH
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: |
      cmake --build build
      build/examples/solver_cuda
    expect: block
    symptom: undefined reference to .__fatbinwrap.*cuda_device_runtime
    names: cudadevrt|device runtime
  fixed:
    files:
      examples/CMakeLists.txt: |
        cuda_add_executable(solver_cuda solver.cu)
        target_link_libraries(solver_cuda ${CUDA_cudadevrt_LIBRARY})
    env:
      PATH: $HOME/cuda/bin:$PATH
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: |
      cmake --build build
      build/examples/solver_cuda
    expect: pass
  no-device-side-launch:
    files:
      examples/solver.cu: |
        __global__ void inner(float* x) { *x = 0; }
        __global__ void outer(float* x) { *x = 1; }
        int main(int n, char**) { if (n > 1) outer<<<1, 1>>>(nullptr); }
    env:
      PATH: $HOME/cuda/bin:$PATH
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: |
      cmake --build build
      build/examples/solver_cuda
    expect: pass
