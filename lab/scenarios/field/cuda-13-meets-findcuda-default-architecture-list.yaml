about: A plugin built with FindCUDA chooses its default architectures by toolkit version. No branch knows CUDA 13, which no
  longer compiles for Maxwell. https://github.com/xmrig/xmrig-cuda/issues/210
needs:
- cuda-12.9
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(hash-cuda C CXX)
    find_package(CUDA 9.0 REQUIRED)
    include(cmake/Gpu.cmake)
    cuda_add_library(hash-cu STATIC src/mix.cu)
  cmake/Gpu.cmake: |
    set(DEFAULT_ARCH 50)
    if(CUDA_VERSION VERSION_LESS 11.0)
      list(APPEND DEFAULT_ARCH 30)
    endif()
    if(NOT CUDA_VERSION VERSION_LESS 10.0)
      list(APPEND DEFAULT_ARCH 75)
    endif()
    if(NOT CUDA_VERSION VERSION_LESS 11.1)
      list(APPEND DEFAULT_ARCH 86)
    endif()
    set(CUDA_ARCH "${DEFAULT_ARCH}" CACHE STRING "GPU generations")
    list(SORT CUDA_ARCH)
    foreach(sm ${CUDA_ARCH})
      set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS} "--generate-code arch=compute_${sm},code=sm_${sm}")
    endforeach()
    string(REPLACE " " ";" CUDA_NVCC_FLAGS "${CUDA_NVCC_FLAGS}")
  src/mix.cu: |
    __global__ void mix(unsigned* v) { v[threadIdx.x] ^= 0x9e3779b9u; }
    void run_mix(unsigned* v) { mix<<<1, 32>>>(v); }
setup: |
  mkdir -p ~/cuda-13.0 && cd ~/cuda-13.0
  ln -s "$LAB"/cuda-13.0/bin bin
  ln -s "$LAB"/cuda-13.0/nvvm nvvm
  ln -s "$LAB"/cuda-13.0/targets targets
  ln -s targets/x86_64-linux/include include
  ln -s targets/x86_64-linux/lib lib64
  mkdir -p ~/cuda-12.9 && cd ~/cuda-12.9
  ln -s "$LAB"/cuda-12.9/bin bin
  ln -s "$LAB"/cuda-12.9/nvvm nvvm
  ln -s "$LAB"/cuda-12.9/targets targets
  ln -s targets/x86_64-linux/include include
  ln -s targets/x86_64-linux/lib lib64
cases:
  defaults-on-13:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=gcc-12 -DCMAKE_CXX_COMPILER=g++-12 -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-13.0
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_50'
    names: (compute|sm)_50|\b50\b|5\.0|Maxwell
  only-turing:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=gcc-12 -DCMAKE_CXX_COMPILER=g++-12 -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-13.0
      -DCUDA_ARCH=75
    then: cmake --build build
    expect: pass
  defaults-on-12:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=gcc-12 -DCMAKE_CXX_COMPILER=g++-12 -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.9
    then: cmake --build build
    expect: pass
