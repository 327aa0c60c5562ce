about: >
  The optional GPU part builds its --generate-code options by hand, and the code= half is not joined to the
  arch= half, so nvcc refuses the option.
  https://github.com/Green-Phys/green-mbpt/issues/2
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(selfenergy LANGUAGES CXX)
    option(SELFENERGY_GPU "Build the GPU kernel" OFF)
    add_library(solver STATIC solver.cpp)
    if(SELFENERGY_GPU)
      add_subdirectory(accel)
      target_link_libraries(solver PUBLIC accel)
    endif()
  solver.cpp: |
    int iterations() { return 8; }
  accel/CMakeLists.txt: |
    enable_language(CUDA)
    set(ACCEL_SMS 70 80 CACHE STRING "Compute capabilities")
    include(${CMAKE_CURRENT_SOURCE_DIR}/Gencode.cmake)
    add_library(accel STATIC contract.cu)
    set_property(TARGET accel PROPERTY CUDA_ARCHITECTURES OFF)
    accel_gencode(accel ${ACCEL_SMS})
  accel/Gencode.cmake: |
    function(accel_gencode target)
      foreach(sm IN LISTS ARGN)
        target_compile_options(${target} PRIVATE "SHELL:--generate-code arch=compute_${sm} code=sm_${sm}")
      endforeach()
    endfunction()
  accel/contract.cu: |
    __global__ void contract(float* v) { v[threadIdx.x] *= 0.5f; }
cases:
  halves-apart:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DSELFENERGY_GPU=ON
    then: cmake --build build
    expect: block
    symptom: nvcc fatal.*missing code
    names: generate-code|gencode|code=sm_
  fixed:
    files:
      accel/Gencode.cmake: |
        function(accel_gencode target)
          foreach(sm IN LISTS ARGN)
            target_compile_options(${target} PRIVATE "SHELL:--generate-code arch=compute_${sm},code=sm_${sm}")
          endforeach()
        endfunction()
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DSELFENERGY_GPU=ON
    then: cmake --build build
    expect: pass
  separate-arch-and-code-options:
    files:
      accel/Gencode.cmake: |
        function(accel_gencode target)
          foreach(sm IN LISTS ARGN)
            target_compile_options(${target} PRIVATE "SHELL:-arch=compute_${sm} -code=sm_${sm}")
          endforeach()
        endfunction()
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DSELFENERGY_GPU=ON -DACCEL_SMS=80
    then: cmake --build build
    expect: pass
