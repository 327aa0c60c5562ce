about: A CPU tuning flag is inherited by a library that has CUDA sources. An old CMake gives it to nvcc without forwarding.
  https://github.com/arbor-sim/arbor/issues/575
needs:
- cuda-12.4
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.9)
    project(neurosim VERSION 0.1 LANGUAGES CXX)
    set(SIM_ARCH "" CACHE STRING "CPU to tune for")
    option(SIM_WITH_GPU "Build the GPU backend" OFF)
    include(cmake/CompilerOptions.cmake)
    if(SIM_WITH_GPU)
      enable_language(CUDA)
    endif()
    add_library(sim-private-deps INTERFACE)
    if(SIM_ARCH)
      arch_option(SIM_ARCH_FLAGS "${SIM_ARCH}")
      target_compile_options(sim-private-deps INTERFACE ${SIM_ARCH_FLAGS})
    endif()
    add_subdirectory(sim)
  cmake/CompilerOptions.cmake: |
    function(arch_option out cpu)
      if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        set(${out} "-march=${cpu}" PARENT_SCOPE)
      endif()
    endfunction()
  sim/CMakeLists.txt: |
    set(sources cell.cpp)
    if(SIM_WITH_GPU)
      list(APPEND sources gpu/current.cu)
    endif()
    add_library(sim ${sources})
    target_link_libraries(sim PRIVATE sim-private-deps)
  sim/cell.cpp: |
    int cells() { return 1; }
  sim/gpu/current.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
cases:
  fails:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build -DSIM_ARCH=haswell -DSIM_WITH_GPU=ON
    then: cmake --build build
    expect: block
    symptom: nvcc fatal.*arch=haswell
    names: march
  fixed:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-3.16/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.9)
        project(neurosim VERSION 0.1 LANGUAGES CXX)
        set(SIM_ARCH "" CACHE STRING "CPU to tune for")
        option(SIM_WITH_GPU "Build the GPU backend" OFF)
        include(cmake/CompilerOptions.cmake)
        if(SIM_WITH_GPU)
          enable_language(CUDA)
        endif()
        add_library(sim-private-deps INTERFACE)
        if(SIM_ARCH)
          arch_option(SIM_ARCH_FLAGS "${SIM_ARCH}")
          target_compile_options(sim-private-deps INTERFACE $<$<COMPILE_LANGUAGE:CXX>:${SIM_ARCH_FLAGS}>)
        endif()
        add_subdirectory(sim)
    command: cmake -S . -B build -DSIM_ARCH=haswell -DSIM_WITH_GPU=ON
    then: cmake --build build
    expect: pass
  near-miss-newer-cmake-forwards-it:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DSIM_ARCH=haswell -DSIM_WITH_GPU=ON
    then: cmake --build build
    expect: pass
