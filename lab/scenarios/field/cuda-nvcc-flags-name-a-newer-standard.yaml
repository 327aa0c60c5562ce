about: A miner's FindCUDA flags name a C++ standard that the installed nvcc does not know (C++17 in the report, moved up to fit the
  lab's toolkits). https://github.com/no-fee-ethereum-mining/nsfminer/issues/237
needs:
- debian
- cuda-12.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(hashminer C CXX)
    option(HASH_CUDA "Mine on NVIDIA cards" ON)
    add_executable(hashminer main.cpp)
    if(HASH_CUDA)
      add_subdirectory(libgpu)
      target_link_libraries(hashminer gpuhash)
    endif()
  main.cpp: |
    int main(void) { return 0; }
  libgpu/search.cu: |
    __global__ void fill(float* v) { v[threadIdx.x] = 1; }
  libgpu/CMakeLists.txt: |
    find_package(CUDA REQUIRED)
    list(APPEND CUDA_NVCC_FLAGS --use_fast_math -std=c++23 --disable-warnings)
    if(COMPUTE)
      list(APPEND CUDA_NVCC_FLAGS "-gencode arch=compute_${COMPUTE},code=sm_${COMPUTE}")
    else()
      list(APPEND CUDA_NVCC_FLAGS "-gencode arch=compute_75,code=sm_75")
    endif()
    file(GLOB kernels *.cu)
    cuda_add_library(gpuhash STATIC ${kernels})
cases:
  unknown-standard:
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: not defined for option 'std'
    names: c\+\+ ?23|-std|standard
  known-standard:
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.0/bin/nvcc
    files:
      libgpu/CMakeLists.txt: |
        find_package(CUDA REQUIRED)
        list(APPEND CUDA_NVCC_FLAGS --use_fast_math -std=c++17 --disable-warnings)
        if(COMPUTE)
          list(APPEND CUDA_NVCC_FLAGS "-gencode arch=compute_${COMPUTE},code=sm_${COMPUTE}")
        else()
          list(APPEND CUDA_NVCC_FLAGS "-gencode arch=compute_75,code=sm_75")
        endif()
        file(GLOB kernels *.cu)
        cuda_add_library(gpuhash STATIC ${kernels})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cuda-off:
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build -DHASH_CUDA=OFF
    then: cmake --build build
    expect: pass
