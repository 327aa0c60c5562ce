about: >
  The CUDA compiler is given as the toolkit's top folder instead of the nvcc inside it. The path exists, but
  it cannot be run, so enabling the language fails.
  https://github.com/NVlabs/instant-ngp/issues/1475
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(radiance VERSION 1.0 LANGUAGES C CXX CUDA)
    option(RADIANCE_FAST_MATH "Trade accuracy for speed" ON)
    include(cmake/DeviceFlags.cmake)
    add_subdirectory(src)
  cmake/DeviceFlags.cmake: |
    function(radiance_device_flags target)
      set_target_properties(${target} PROPERTIES CUDA_ARCHITECTURES 75 CUDA_STANDARD 14)
      if(RADIANCE_FAST_MATH)
        target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math>)
      endif()
    endfunction()
  src/CMakeLists.txt: |
    add_library(radiance STATIC density.cu)
    radiance_device_flags(radiance)
  src/density.cu: |
    __global__ void density(float* v) { v[threadIdx.x] *= 0.5f; }
cases:
  folder-as-compiler:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4
    then: cmake --build build
    expect: block
    symptom: CUDA compiler identification is unknown
    names: CMAKE_CUDA_COMPILER|(?i:directory|folder|not an? (executable|program|compiler))
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: pass
  folder-in-a-variable-that-is-overridden:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDACXX: $LAB/cuda-12.4
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_CUDA_COMPILER=nvcc
    then: cmake --build build
    expect: pass
