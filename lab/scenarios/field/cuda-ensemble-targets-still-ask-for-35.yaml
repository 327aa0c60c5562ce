about: >
  Every GPU target gets a fixed list of architectures that begins with 35, which CUDA 12 no longer compiles
  for.
  https://github.com/GOMC-WSU/GOMC/issues/522
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(montecarlo LANGUAGES CXX)
    set(ENSEMBLES NVT CACHE STRING "Ensembles to build")
    include(CheckLanguage)
    check_language(CUDA)
    if(CMAKE_CUDA_COMPILER)
      enable_language(CUDA)
      include(CMake/GpuSetup.cmake)
    endif()
  CMake/GpuSetup.cmake: |
    set(GPU_GENERATIONS "35;70")
    if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 11.0)
      list(APPEND GPU_GENERATIONS 80)
    endif()
    foreach(ensemble IN LISTS ENSEMBLES)
      add_library(GPU_${ensemble} STATIC src/gpu/energy.cu)
      set_target_properties(GPU_${ensemble} PROPERTIES
        CUDA_ARCHITECTURES "${GPU_GENERATIONS}"
        OUTPUT_NAME mc_gpu_${ensemble})
      target_compile_definitions(GPU_${ensemble} PRIVATE ENSEMBLE_${ensemble})
    endforeach()
  src/gpu/energy.cu: |
    __global__ void energy(float* v) { v[threadIdx.x] *= 0.5f; }
cases:
  kepler-listed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_35'
    names: (?<![0-9.])35\b
  fixed:
    files:
      CMake/GpuSetup.cmake: |
        set(GPU_GENERATIONS "70")
        if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 11.0)
          list(APPEND GPU_GENERATIONS 80)
        endif()
        foreach(ensemble IN LISTS ENSEMBLES)
          add_library(GPU_${ensemble} STATIC src/gpu/energy.cu)
          set_target_properties(GPU_${ensemble} PROPERTIES
            CUDA_ARCHITECTURES "${GPU_GENERATIONS}"
            OUTPUT_NAME mc_gpu_${ensemble})
          target_compile_definitions(GPU_${ensemble} PRIVATE ENSEMBLE_${ensemble})
        endforeach()
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  filtered-out-for-new-toolkits:
    files:
      CMake/GpuSetup.cmake: |
        set(GPU_GENERATIONS "35;70")
        if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 11.0)
          list(APPEND GPU_GENERATIONS 80)
        endif()
        if(NOT CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 12)
          list(FILTER GPU_GENERATIONS EXCLUDE REGEX "^3")
        endif()
        foreach(ensemble IN LISTS ENSEMBLES)
          add_library(GPU_${ensemble} STATIC src/gpu/energy.cu)
          set_target_properties(GPU_${ensemble} PROPERTIES
            CUDA_ARCHITECTURES "${GPU_GENERATIONS}"
            OUTPUT_NAME mc_gpu_${ensemble})
          target_compile_definitions(GPU_${ensemble} PRIVATE ENSEMBLE_${ensemble})
        endforeach()
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
