about: >
  The project sets its architecture to `native`, or for an older CMake to what nvidia-smi prints. Without a driver
  that is nothing, and nvcc gets `compute_`. After https://github.com/ingonyama-zk/icicle/issues/159
needs: [cuda-12.4, cmake-3.16]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    set(CMAKE_CUDA_STANDARD 14)
    if(NOT CUDA_ARCH)
      execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
                      OUTPUT_VARIABLE capability OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
      string(REPLACE "." "" CUDA_ARCH "${capability}")
    endif()
    if(${CMAKE_VERSION} VERSION_LESS "3.24.0")
      set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -gencode=arch=compute_${CUDA_ARCH},code=sm_${CUDA_ARCH}")
    else()
      set(CMAKE_CUDA_ARCHITECTURES native)
    endif()
    project(curves LANGUAGES CUDA CXX)
    add_library(curves STATIC field.cu)
  field.cu: |
    __global__ void add(unsigned* limbs) { limbs[threadIdx.x] += 1; }
cases:
  no-driver:
    env: &tools {PATH: "$LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH"}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_'
    names: compute_|nvidia-smi
  architecture-given:
    env: *tools
    command: cmake -S . -B build -DCUDA_ARCH=75
    then: cmake --build build
    expect: pass
