about: The project accepts an older toolkit but always lists a -gencode that only later ones know. Moved from compute_35
  to compute_100. https://github.com/gadgetron/gadgetron/issues/6
needs:
- debian
- cuda-12.4
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(recon)
    find_package(CUDA 11.0)
    if(CUDA_FOUND)
      set(GEN_1 "-gencode arch=compute_70,code=sm_70")
      set(GEN_2 "-gencode arch=compute_80,code=sm_80")
      set(GEN_3 "-gencode arch=compute_100,code=sm_100")
      set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS} ${GEN_1} ${GEN_2} ${GEN_3})
      separate_arguments(CUDA_NVCC_FLAGS)
    endif()
    add_subdirectory(toolboxes)
  toolboxes/CMakeLists.txt: |
    add_library(cpucore SHARED array.cpp)
    if(CUDA_FOUND)
      add_subdirectory(gpu)
    endif()
  toolboxes/array.cpp: |
    int rank() { return 1; }
  toolboxes/gpu/CMakeLists.txt: |
    cuda_add_library(gpucore SHARED blas.cu)
  toolboxes/gpu/blas.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
cases:
  toolkit-12.4:
    setup: |
      mkdir -p ~/cuda/bin
      ln -s $LAB/cuda-12.4/targets/x86_64-linux/include ~/cuda/include && ln -s $LAB/cuda-12.4/targets/x86_64-linux/lib ~/cuda/lib64
      printf '#!/bin/sh\nexec %s "$@"\n' $LAB/cuda-12.4/bin/nvcc > ~/cuda/bin/nvcc && chmod +x ~/cuda/bin/nvcc
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_100'
    names: (compute|sm)_?100|architecture
  toolkit-12.9:
    setup: |
      mkdir -p ~/cuda/bin
      ln -s $LAB/cuda-12.9/targets/x86_64-linux/include ~/cuda/include && ln -s $LAB/cuda-12.9/targets/x86_64-linux/lib ~/cuda/lib64
      printf '#!/bin/sh\nexec %s "$@"\n' $LAB/cuda-12.9/bin/nvcc > ~/cuda/bin/nvcc && chmod +x ~/cuda/bin/nvcc
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
  list-trimmed-by-version:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(recon)
        find_package(CUDA 11.0)
        if(CUDA_FOUND)
          set(GEN_1 "-gencode arch=compute_70,code=sm_70")
          set(GEN_2 "-gencode arch=compute_80,code=sm_80")
          if(NOT CUDA_VERSION VERSION_LESS 12.8)
            set(GEN_3 "-gencode arch=compute_100,code=sm_100")
          endif()
          set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS} ${GEN_1} ${GEN_2} ${GEN_3})
          separate_arguments(CUDA_NVCC_FLAGS)
        endif()
        add_subdirectory(toolboxes)
    setup: |
      mkdir -p ~/cuda/bin
      ln -s $LAB/cuda-12.4/targets/x86_64-linux/include ~/cuda/include && ln -s $LAB/cuda-12.4/targets/x86_64-linux/lib ~/cuda/lib64
      printf '#!/bin/sh\nexec %s "$@"\n' $LAB/cuda-12.4/bin/nvcc > ~/cuda/bin/nvcc && chmod +x ~/cuda/bin/nvcc
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
