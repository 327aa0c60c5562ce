about: The GPU library fixes C++11 and defines the old CUB macro that silenced the dialect warning. The CUB of CUDA 13 needs
  C++17. https://github.com/deepmodeling/deepmd-kit/issues/5016
needs:
- cuda-13.0
- cuda-12.4
files:
  source/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.23)
    project(Potential CXX)
    option(USE_CUDA_TOOLKIT "NVIDIA kernels" OFF)
    set(OP_ABI 1)
    if(USE_CUDA_TOOLKIT)
      add_subdirectory(lib/gpu)
    endif()
  source/lib/gpu/CMakeLists.txt: |
    project(pot_gpu)
    if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
      set(CMAKE_CUDA_ARCHITECTURES all)
    endif()
    enable_language(CUDA)
    set(CMAKE_CUDA_STANDARD 11)
    find_package(CUDAToolkit REQUIRED)
    set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -DCUB_IGNORE_DEPRECATED_CPP_DIALECT")
    file(GLOB KERNELS "*.cu")
    function(gpu_library tail)
      add_library(pot_gpu${tail} SHARED ${KERNELS})
      target_compile_definitions(pot_gpu${tail} PUBLIC "$<$<COMPILE_LANGUAGE:CUDA>:_GLIBCXX_USE_CXX11_ABI=${OP_ABI}>")
    endfunction()
    gpu_library("")
  source/lib/gpu/neighbours.cu: |
    #include <cub/block/block_load.cuh>
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
cases:
  failing:
    command: cmake -S source -B build -DUSE_CUDA_TOOLKIT=TRUE -DCMAKE_CUDA_ARCHITECTURES=80 -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    symptom: requires at least C\+\+ ?17
    names: C\+\+ ?1[17]|CUDA_STANDARD
    expect: block
  fixed:
    command: cmake -S source -B build -DUSE_CUDA_TOOLKIT=TRUE -DCMAKE_CUDA_ARCHITECTURES=80 -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    files:
      source/lib/gpu/CMakeLists.txt: |
        project(pot_gpu)
        if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
          set(CMAKE_CUDA_ARCHITECTURES all)
        endif()
        enable_language(CUDA)
        set(CMAKE_CUDA_STANDARD 11)
        find_package(CUDAToolkit REQUIRED)
        set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -DCUB_IGNORE_DEPRECATED_CPP_DIALECT")
        if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
          set(CMAKE_CUDA_STANDARD 17)
        endif()
        file(GLOB KERNELS "*.cu")
        function(gpu_library tail)
          add_library(pot_gpu${tail} SHARED ${KERNELS})
          target_compile_definitions(pot_gpu${tail} PUBLIC "$<$<COMPILE_LANGUAGE:CUDA>:_GLIBCXX_USE_CXX11_ABI=${OP_ABI}>")
        endfunction()
        gpu_library("")
    expect: pass
  same-project-on-cuda-12:
    command: cmake -S source -B build -DUSE_CUDA_TOOLKIT=TRUE -DCMAKE_CUDA_ARCHITECTURES=80 -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    expect: pass
