about: A FindCUDA project builds its kernels with a default GCC that is newer than the toolkit accepts. Versions are moved to the lab's.
  https://github.com/ceccocats/tkDNN/issues/134
needs:
- debian
- cuda-12.4
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(tinydnn)
    find_package(CUDA 9.0 REQUIRED)
    set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS} --maxrregcount=32)
    file(GLOB layer_kernels "src/kernels/*.cu")
    cuda_include_directories(${CUDA_INCLUDE_DIRS})
    cuda_add_library(kernels SHARED ${layer_kernels})
  src/kernels/upsample.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
      CC: $LAB/gcc-15/bin/gcc
      CXX: $LAB/gcc-15/bin/g++
    expect: block
    symptom: unsupported\s+GNU\s+version
    names: gcc|g\+\+|host.compiler
  fixed:
    command: cmake -S . -B build -DCUDA_HOST_COMPILER=/usr/bin/gcc-12
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
      CC: $LAB/gcc-15/bin/gcc
      CXX: $LAB/gcc-15/bin/g++
    expect: pass
  only-the-cxx-compiler-is-new:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
      CC: /usr/bin/gcc-12
      CXX: $LAB/gcc-15/bin/g++
    expect: pass
