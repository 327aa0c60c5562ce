about: A GPU plugin uses the old FindCUDA module, which hands the C compiler to nvcc. The distribution's gcc is one release
  beyond what the toolkit accepts (here 13 and CUDA 12.0); configuring succeeds. https://github.com/xmrig/xmrig-cuda/issues/166
needs:
- cuda-12.0
- cuda-12.4
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(hash-cuda)
    include(cmake/CUDA.cmake)
    add_library(hash-cuda SHARED src/plugin.cpp)
    target_link_libraries(hash-cuda hash-cu)
  cmake/CUDA.cmake: |
    find_package(CUDA 9.0 REQUIRED)
    set(CUDA_ARCH "75" CACHE STRING "GPU architectures")
    foreach(arch ${CUDA_ARCH})
      list(APPEND CUDA_NVCC_FLAGS --generate-code arch=compute_${arch},code=sm_${arch})
    endforeach()
    list(APPEND CUDA_NVCC_FLAGS -Xcompiler -fPIC)
    cuda_add_library(hash-cu STATIC src/core.cu)
  src/core.cu: |
    __global__ void mix(unsigned* s) { s[threadIdx.x] ^= 7; }
    int rounds() { return 8; }
  src/plugin.cpp: |
    int rounds();
    int plugin_rounds() { return rounds(); }
setup: |
  # The layout of NVIDIA's installer, which FindCUDA expects.
  for v in 12.0 12.4; do
    mkdir ~/cuda-$v
    ln -s $LAB/cuda-$v/{bin,nvvm,targets} ~/cuda-$v
    ln -s targets/x86_64-linux/include ~/cuda-$v/include
    ln -s targets/x86_64-linux/lib ~/cuda-$v/lib64
  done
cases:
  gcc-13:
    env:
      CC: $LAB/gcc-13/bin/gcc
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.0
    then: cmake --build build
    expect: block
    symptom: unsupported GNU version
    names: gcc|GNU|host.compiler
  older-host-compiler:
    env:
      CC: $LAB/gcc-13/bin/gcc
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.0 -DCUDA_HOST_COMPILER=/usr/bin/g++-11
    then: cmake --build build
    expect: pass
  newer-toolkit:
    env:
      CC: $LAB/gcc-13/bin/gcc
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.4
    then: cmake --build build
    expect: pass
