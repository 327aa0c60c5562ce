about: A .cpp file includes Thrust through the include folder of the toolkit. CUDA 13 moved Thrust to include/cccl, which
  only nvcc adds by itself. https://github.com/Cytnx-dev/Cytnx/pull/757
needs:
- cuda-13.0
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.24)
    project(tensors LANGUAGES CXX)
    option(USE_CUDA "GPU backend" OFF)
    set(CMAKE_CXX_STANDARD 17)
    set(CMAKE_CUDA_ARCHITECTURES 80)
    add_library(tensors STATIC src/sort.cpp)
    include(Backend.cmake)
  Backend.cmake: |
    if(USE_CUDA)
      enable_language(CUDA)
      find_package(CUDAToolkit REQUIRED)
      target_sources(tensors PRIVATE src/scale.cu)
      target_compile_definitions(tensors PUBLIC WITH_GPU)
      target_include_directories(tensors PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
      target_link_libraries(tensors PUBLIC CUDA::cudart)
    endif()
  src/sort.cpp: |
    #ifdef WITH_GPU
    #include <thrust/version.h>
    #endif
    int passes() { return 2; }
  src/scale.cu: |
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
cases:
  failing:
    command: cmake -S . -B build -DUSE_CUDA=ON
    then: cmake --build build
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    symptom: 'thrust/version\.h: No such file'
    names: thrust|cccl
    expect: block
  fixed:
    command: cmake -S . -B build -DUSE_CUDA=ON
    then: cmake --build build
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    files:
      Backend.cmake: |
        if(USE_CUDA)
          enable_language(CUDA)
          find_package(CUDAToolkit REQUIRED)
          target_sources(tensors PRIVATE src/scale.cu)
          target_compile_definitions(tensors PUBLIC WITH_GPU)
          target_include_directories(tensors PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
          foreach(dir IN LISTS CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES)
            if(EXISTS ${dir}/cccl)
              target_include_directories(tensors PRIVATE ${dir}/cccl)
            endif()
          endforeach()
          target_link_libraries(tensors PUBLIC CUDA::cudart)
        endif()
    expect: pass
  same-project-on-cuda-12:
    command: cmake -S . -B build -DUSE_CUDA=ON
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    expect: pass
