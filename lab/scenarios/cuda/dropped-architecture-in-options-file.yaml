about: The target turns CMake's architectures off; an interface target gives nvcc an options file that still lists compute_70.
needs:
- cuda-13.0
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(fft CUDA)
    add_subdirectory(gpu)
    add_library(fft STATIC k.cu)
    set_property(TARGET fft PROPERTY CUDA_ARCHITECTURES OFF)
    target_link_libraries(fft PRIVATE gpu_fleet)
  gpu/CMakeLists.txt: |
    add_library(gpu_fleet INTERFACE)
    target_compile_options(gpu_fleet INTERFACE "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:SHELL:--options-file ${CMAKE_CURRENT_SOURCE_DIR}/fleet.txt>")
  gpu/fleet.txt: |
    -gencode arch=compute_70,code=sm_70
    -gencode arch=compute_80,code=sm_80
  k.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
cases:
  cuda-13:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_70'
    names: (compute|sm)_70|\b70\b
  volta-removed:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    files:
      gpu/fleet.txt: |
        -gencode arch=compute_80,code=sm_80
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cudacxx-picks-12-9:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
