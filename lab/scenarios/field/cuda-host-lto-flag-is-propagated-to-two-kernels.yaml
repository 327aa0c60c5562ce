about: FindCUDA hands -flto from the C++ flags to the host half of two kernel files, and at the link both define the same
  fat binary label. After https://github.com/fireice-uk/xmr-stak/issues/716
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES CXX)
    find_package(CUDA REQUIRED)
    set(CUDA_NVCC_FLAGS -arch=sm_75)
    cuda_add_library(backend SHARED mix.cu fold.cu)
  mix.cu: |
    __global__ void mix(int *v) { v[threadIdx.x] += 1; }
    void run_mix(int *v) { mix<<<1, 32>>>(v); }
  fold.cu: |
    __global__ void fold(int *v) { v[threadIdx.x] += 1; }
    void run_fold(int *v) { fold<<<1, 32>>>(v); }
cases:
  lto-reaches-nvcc:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-flto
    then: cmake --build build
    expect: block
    symptom: fatbinData. is already defined
    names: lto|fatbin
  flags-not-propagated:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(sample LANGUAGES CXX)
        find_package(CUDA REQUIRED)
        set(CUDA_PROPAGATE_HOST_FLAGS OFF)
        set(CUDA_NVCC_FLAGS -arch=sm_75)
        cuda_add_library(backend SHARED mix.cu fold.cu)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-flto
    then: cmake --build build
    expect: pass
  other-tuning-flags:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-funroll-loops
    then: cmake --build build
    expect: pass
