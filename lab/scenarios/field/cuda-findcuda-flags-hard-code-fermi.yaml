about: An old project puts a Fermi -gencode in CUDA_NVCC_FLAGS, which current toolkits refuse. https://github.com/rodschulz/BPA/issues/6
needs:
- debian
- cuda-12.4
files:
  src/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(pivot)
    option(USE_GPU "Search for seeds on the GPU" ON)
    find_package(CUDA QUIET)
    if(USE_GPU AND CUDA_FOUND)
      set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS};-O2 -gencode arch=compute_20,code=sm_20)
      file(GLOB kernels *.cu)
      cuda_add_executable(pivot main.cpp ${kernels})
    else()
      add_executable(pivot main.cpp)
    endif()
  src/main.cpp: |
    int main() {}
  src/seeds.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
setup: |
  mkdir -p ~/cuda/bin
  ln -s $LAB/cuda-12.4/targets/x86_64-linux/include ~/cuda/include && ln -s $LAB/cuda-12.4/targets/x86_64-linux/lib ~/cuda/lib64
  printf '#!/bin/sh\nexec %s "$@"\n' $LAB/cuda-12.4/bin/nvcc > ~/cuda/bin/nvcc && chmod +x ~/cuda/bin/nvcc
cases:
  compute-20:
    command: cmake -S src -B build -DCMAKE_BUILD_TYPE=Debug -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_20'
    names: (compute|sm)_?20|architecture
  architecture-edited:
    files:
      src/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(pivot)
        option(USE_GPU "Search for seeds on the GPU" ON)
        find_package(CUDA QUIET)
        if(USE_GPU AND CUDA_FOUND)
          set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS};-O2 -gencode arch=compute_75,code=sm_75)
          file(GLOB kernels *.cu)
          cuda_add_executable(pivot main.cpp ${kernels})
        else()
          add_executable(pivot main.cpp)
        endif()
    command: cmake -S src -B build -DCMAKE_BUILD_TYPE=Debug -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
  cpu-build:
    command: cmake -S src -B build -DCMAKE_BUILD_TYPE=Debug -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda -DUSE_GPU=OFF
    then: cmake --build build
    expect: pass
