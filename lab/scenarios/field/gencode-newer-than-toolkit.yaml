about: The project always adds a -gencode for an architecture that only later toolkits know (sm_80 on CUDA 10 in the report,
  sm_100 on 12.4 here). https://github.com/gnina/libmolgrid/issues/104
needs:
- cuda-12.4
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(voxels CXX CUDA)
    set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -gencode arch=compute_75,code=sm_75")
    set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -gencode arch=compute_100,code=sm_100")
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_library(voxels STATIC k.cu)
    set_property(TARGET voxels PROPERTY CUDA_ARCHITECTURES OFF)
  src/k.cu: |
    __global__ void twice(float* v) { v[threadIdx.x] *= 2; }
cases:
  unguarded:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_100'
    names: (compute|sm)_100|\b100\b|architecture
  guarded-by-version:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(voxels CXX CUDA)
        set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -gencode arch=compute_75,code=sm_75")
        if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.8)
          set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -gencode arch=compute_100,code=sm_100")
        endif()
        add_subdirectory(src)
    expect: pass
  newer-toolkit:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
