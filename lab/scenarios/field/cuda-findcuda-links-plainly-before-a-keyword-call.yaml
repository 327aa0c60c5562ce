about: FindCUDA's cuda_add_library links the runtime with the plain signature, and the project then links the same target with a keyword.
  Reported on Windows; the fault is the same everywhere. https://github.com/BrownBiomechanics/Autoscoper/issues/64
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.17)
    project(xraytrack C CXX)
    set(RENDERER CUDA CACHE STRING "CUDA or CPU")
    add_subdirectory(libtrack)
  libtrack/CMakeLists.txt: |
    find_package(ZLIB REQUIRED)
    if(RENDERER STREQUAL "CUDA")
      find_package(CUDA REQUIRED)
      cuda_add_library(track STATIC volume.cpp raycast.cu)
    else()
      add_library(track STATIC volume.cpp)
    endif()
    target_link_libraries(track PUBLIC ZLIB::ZLIB)
  libtrack/volume.cpp: |
    #include <zlib.h>
    const char* volume_codec() { return zlibVersion(); }
  libtrack/raycast.cu: |
    __global__ void cast(float* p) { p[threadIdx.x] = 1.f; }
cases:
  keyword-after-plain:
    env:
      CUDA_INC_PATH: $LAB/cuda-12.4/targets/x86_64-linux
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.4
    then: cmake --build build
    expect: block
    symptom: plain signature for target_link_libraries
    names: (?i)plain|keyword|signature
  findcuda-told-the-keyword:
    env:
      CUDA_INC_PATH: $LAB/cuda-12.4/targets/x86_64-linux
    files:
      libtrack/CMakeLists.txt: |
        find_package(ZLIB REQUIRED)
        if(RENDERER STREQUAL "CUDA")
          find_package(CUDA REQUIRED)
          set(CUDA_LINK_LIBRARIES_KEYWORD PUBLIC)
          cuda_add_library(track STATIC volume.cpp raycast.cu)
        else()
          add_library(track STATIC volume.cpp)
        endif()
        target_link_libraries(track PUBLIC ZLIB::ZLIB)
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.4
    then: cmake --build build
    expect: pass
  cpu-renderer:
    env:
      CUDA_INC_PATH: $LAB/cuda-12.4/targets/x86_64-linux
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.4 -DRENDERER=CPU
    then: cmake --build build
    expect: pass
