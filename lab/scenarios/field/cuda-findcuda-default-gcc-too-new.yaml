about: The project uses the old FindCUDA module whenever it finds a toolkit, and the default gcc is newer than that
  toolkit accepts. CUDAHOSTCXX is the way out. https://github.com/castano/nvidia-texture-tools/issues/307
needs:
- cuda-12.0
- gcc-13
files:
  CMakeLists.txt: |
    CMAKE_MINIMUM_REQUIRED(VERSION 3.10)
    PROJECT(TexTools)
    FIND_PACKAGE(CUDA)
    ADD_SUBDIRECTORY(src/squeeze)
  src/squeeze/CMakeLists.txt: |
    SET(SQUEEZE_SRCS block.cpp)
    IF(CUDA_FOUND)
      ADD_DEFINITIONS(-DHAVE_CUDA)
      CUDA_COMPILE(GPU_OBJECTS gpu/block.cu)
      SET(SQUEEZE_SRCS ${SQUEEZE_SRCS} ${GPU_OBJECTS})
    ENDIF(CUDA_FOUND)
    ADD_LIBRARY(squeeze STATIC ${SQUEEZE_SRCS})
  src/squeeze/block.cpp: |
    int block_size() { return 16; }
  src/squeeze/gpu/block.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
cases:
  gcc-13:
    env:
      PATH: $LAB/gcc-13/bin:$LAB/cuda-12.0/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.0/targets/x86_64-linux
    then: cmake --build build
    expect: block
    symptom: unsupported GNU version
    names: host compiler|CUDAHOSTCXX|HOST_COMPILER|(gcc|g\+\+|GNU)\D{0,12}1[23]
  fixed:
    env:
      PATH: $LAB/gcc-13/bin:$LAB/cuda-12.0/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.0/bin/nvcc
      CUDAHOSTCXX: /usr/bin/clang-14
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.0/targets/x86_64-linux
    then: cmake --build build && ar t build/src/squeeze/libsqueeze.a | grep block.cu
    expect: pass
  cuda-search-disabled:
    env:
      PATH: $LAB/gcc-13/bin:$LAB/cuda-12.0/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.0/targets/x86_64-linux -DCMAKE_DISABLE_FIND_PACKAGE_CUDA=ON
    then: cmake --build build
    expect: pass
