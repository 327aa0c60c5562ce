about: A lone nvcc program, without the profile that tells it where its toolkit is, comes before the real installation on PATH. CMake
  takes it, and it can compile nothing. https://github.com/NVIDIA/nvvl/issues/99
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(videoload LANGUAGES CUDA CXX)
    set(CUDA_ARCH "70;80" CACHE STRING "GPU generations")
    add_library(videoload SHARED src/loader.cpp src/convert.cu)
    set_target_properties(videoload PROPERTIES CUDA_ARCHITECTURES "${CUDA_ARCH}")
  src/loader.cpp: |
    int frames() { return 0; }
  src/convert.cu: |
    __global__ void fill(float* v) { v[threadIdx.x] = 1; }
setup: mkdir -p ~/usr/bin
cases:
  lone-copy:
    env:
      PATH: $HOME/usr/bin:$LAB/cuda-12.4/bin:$PATH
    setup: cp -L $LAB/cuda-12.4/bin/nvcc ~/usr/bin/
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: libdevice|find CUDA library root
    names: nvcc|CUDA.compiler
  copy-removed:
    env:
      PATH: $HOME/usr/bin:$LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  forwarding-script:
    env:
      PATH: $HOME/usr/bin:$LAB/cuda-12.4/bin:$PATH
    setup: |
      printf '#!/bin/sh\nexec "%s" "$@"\n' $LAB/cuda-12.4/bin/nvcc > ~/usr/bin/nvcc
      chmod +x ~/usr/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
