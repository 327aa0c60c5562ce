about: Two toolkits are installed. The old FindCUDA module takes the one on PATH, which is below the version that
  the project asks for. https://github.com/BachiLi/diffvg/issues/79
needs:
- cuda-12.0
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(raster C CXX)
    option(RASTER_CUDA "Render on the GPU" OFF)
    if(RASTER_CUDA)
      find_package(CUDA 12.2 REQUIRED)
      cuda_add_library(raster STATIC scale.cu)
    else()
      add_library(raster STATIC cpu.cpp)
    endif()
  scale.cu: |
    __global__ void scale(float* x) { x[threadIdx.x] *= 2.0f; }
  cpu.cpp: |
    void scale(float* x) { *x *= 2; }
setup: |
  # The lab's toolkits in NVIDIA's layout, which FindCUDA expects.
  for v in 12.0 12.4; do
    mkdir -p ~/cuda-$v/bin; ln -s $LAB/cuda-$v/nvvm ~/cuda-$v/nvvm
    ln -s $LAB/cuda-$v/bin/{cudafe++,fatbinary,nvlink,ptxas,crt} ~/cuda-$v/bin
    cp $LAB/cuda-$v/bin/nvcc ~/cuda-$v/bin
    sed -e '/^TOP/s|=.*|= $(_HERE_)/..|' -e 's|(TOP)/lib|&64|g' $LAB/cuda-$v/bin/nvcc.profile > ~/cuda-$v/bin/nvcc.profile
    ln -s $LAB/cuda-$v/targets/x86_64-linux/include ~/cuda-$v/include
    ln -s $LAB/cuda-$v/targets/x86_64-linux/lib ~/cuda-$v/lib64
  done
cases:
  old-toolkit-on-path:
    command: cmake -S . -B build -DRASTER_CUDA=1
    then: cmake --build build
    expect: block
    symptom: unsuitable version "12\.0"
    names: 12\.[02]
    env:
      PATH: $HOME/cuda-12.0/bin:$PATH
  fixed:
    command: cmake -S . -B build -DRASTER_CUDA=1 -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.4
    then: cmake --build build
    expect: pass
    env:
      PATH: $HOME/cuda-12.0/bin:$PATH
  cuda-path-names-the-new-one:
    env:
      PATH: $HOME/cuda-12.0/bin:$PATH
      CUDA_PATH: $HOME/cuda-12.4
    command: cmake -S . -B build -DRASTER_CUDA=1
    then: cmake --build build
    expect: pass
