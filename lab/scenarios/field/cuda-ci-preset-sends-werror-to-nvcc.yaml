about: The CI preset turns on fatal warnings, and an interface target gives a bare -Werror to CUDA sources too,
  where it takes the next flag as its value. https://github.com/ggml-org/llama.cpp/pull/5579
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(infer LANGUAGES CUDA)
    include(cmake/Strict.cmake)
    add_library(kernels STATIC k.cu)
    target_link_libraries(kernels PRIVATE strict)
  k.cu: |
    __global__ void scale(float* v) { v[0] *= 2; }
  cmake/Strict.cmake: |
    add_library(strict INTERFACE)
    if(FATAL_WARNINGS)
      target_compile_options(strict INTERFACE -Werror -Wall)
    endif()
  CMakePresets.json: |
    {"version": 3, "configurePresets": [
      {"name": "base", "hidden": true, "binaryDir": "${sourceDir}/build", "cacheVariables": {"CMAKE_CUDA_ARCHITECTURES": "80"}},
      {"name": "ci", "inherits": "base", "cacheVariables": {"FATAL_WARNINGS": true}}]}
cases:
  bare-flag:
    command: cmake --preset ci
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: block
    symptom: not defined for option 'Werror'
    names: Werror
  cxx-only:
    command: cmake --preset ci
    files:
      cmake/Strict.cmake: |
        add_library(strict INTERFACE)
        if(FATAL_WARNINGS)
          target_compile_options(strict INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-Werror> -Wall)
        endif()
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: pass
  followed-by-its-value:
    command: cmake --preset ci
    files:
      cmake/Strict.cmake: |
        add_library(strict INTERFACE)
        if(FATAL_WARNINGS)
          target_compile_options(strict INTERFACE -Werror all-warnings -Wall)
        endif()
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: pass
