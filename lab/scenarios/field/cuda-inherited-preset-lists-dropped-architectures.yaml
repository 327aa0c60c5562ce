about: A hidden base preset lists Pascal and Volta, and the toolkit that the environment selects no longer compiles for them.
  https://github.com/NVIDIA/cccl/issues/5276
needs:
- debian
- cuda-12.9
- cuda-13.0
files:
  CMakePresets.json: |
    {"version": 3, "configurePresets": [
      {"name": "base", "hidden": true, "generator": "Ninja", "binaryDir": "${sourceDir}/build",
       "cacheVariables": {"CMAKE_CUDA_ARCHITECTURES": "60;70;80", "PRIMS_KERNELS": true}},
      {"name": "recent", "hidden": true, "cacheVariables": {"CMAKE_CUDA_ARCHITECTURES": "80"}},
      {"name": "dev", "inherits": ["base", "recent"]}]}
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(prims LANGUAGES NONE)
    include(cmake/Revision.cmake)
    option(PRIMS_KERNELS "Build the kernels" OFF)
    if(PRIMS_KERNELS)
      enable_language(CUDA)
      add_subdirectory(kernels)
    endif()
  kernels/CMakeLists.txt: |
    add_library(prims STATIC fill.cu)
  kernels/fill.cu: |
    __global__ void fill(int* p) { p[threadIdx.x] = 1; }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
cases:
  base-wins:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake --preset dev
    then: cmake --build build
    expect: block
    symptom: Unsupported\s+gpu\s+architecture
    names: 60|70|architecture
  list-trimmed:
    files:
      CMakePresets.json: |
        {"version": 3, "configurePresets": [
          {"name": "base", "hidden": true, "generator": "Ninja", "binaryDir": "${sourceDir}/build",
           "cacheVariables": {"CMAKE_CUDA_ARCHITECTURES": "80", "PRIMS_KERNELS": true}},
          {"name": "recent", "hidden": true, "cacheVariables": {"CMAKE_CUDA_ARCHITECTURES": "80"}},
          {"name": "dev", "inherits": ["base", "recent"]}]}
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake --preset dev
    then: cmake --build build
    expect: pass
  other-parent-first:
    files:
      CMakePresets.json: |
        {"version": 3, "configurePresets": [
          {"name": "base", "hidden": true, "generator": "Ninja", "binaryDir": "${sourceDir}/build",
           "cacheVariables": {"CMAKE_CUDA_ARCHITECTURES": "60;70;80", "PRIMS_KERNELS": true}},
          {"name": "recent", "hidden": true, "cacheVariables": {"CMAKE_CUDA_ARCHITECTURES": "80"}},
          {"name": "dev", "inherits": ["recent", "base"]}]}
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake --preset dev
    then: cmake --build build
    expect: pass
  toolkit-12-still-has-them:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake --preset dev
    then: cmake --build build
    expect: pass
