about: The user added 35 to the default architecture list that is set before project(). The nvcc of the conda environment
  no longer has it. https://github.com/xieyuser/GS-LIVM/issues/22
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.2)
    option(WITH_SPLATS "Build the splat renderer" ON)
    if(WITH_SPLATS)
      if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
        set(CMAKE_CUDA_ARCHITECTURES "35;80;86;90")
      endif()
      project(mapper LANGUAGES CUDA CXX)
      set(CMAKE_CUDA_STANDARD 17)
      set(CMAKE_CUDA_STANDARD_REQUIRED ON)
    else()
      project(mapper LANGUAGES CXX)
    endif()
    set(CMAKE_BUILD_TYPE "Release")
    add_definitions(-O3)
    add_library(${PROJECT_NAME}.util src/clock.cc)
    if(WITH_SPLATS)
      find_package(CUDAToolkit REQUIRED)
      add_library(${PROJECT_NAME}.splat src/raster.cu)
      target_link_libraries(${PROJECT_NAME}.splat CUDA::cudart)
    endif()
  src/clock.cc: |
    long ticks() { return 1; }
  src/raster.cu: |
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    symptom: Unsupported\s+gpu\s+architecture\s+'compute_35'
    names: (?<![0-9.])35\b|Kepler
    expect: block
  fixed:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.2)
        option(WITH_SPLATS "Build the splat renderer" ON)
        if(WITH_SPLATS)
          if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
            set(CMAKE_CUDA_ARCHITECTURES "80;86;90")
          endif()
          project(mapper LANGUAGES CUDA CXX)
          set(CMAKE_CUDA_STANDARD 17)
          set(CMAKE_CUDA_STANDARD_REQUIRED ON)
        else()
          project(mapper LANGUAGES CXX)
        endif()
        set(CMAKE_BUILD_TYPE "Release")
        add_definitions(-O3)
        add_library(${PROJECT_NAME}.util src/clock.cc)
        if(WITH_SPLATS)
          find_package(CUDAToolkit REQUIRED)
          add_library(${PROJECT_NAME}.splat src/raster.cu)
          target_link_libraries(${PROJECT_NAME}.splat CUDA::cudart)
        endif()
    expect: pass
  default-is-overridden:
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=86
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    expect: pass
