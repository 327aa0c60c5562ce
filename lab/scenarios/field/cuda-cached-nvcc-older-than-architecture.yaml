about: PATH has a toolkit that knows the new GPU, but an initial-cache file of the site pins the older nvcc, and
  a helper gives the architecture to the back end. https://github.com/spiriMirror/libuipc/issues/237
needs:
- cuda-12.4
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sim LANGUAGES CUDA)
    set(SIM_GPUS 80 CACHE STRING "GPU generations")
    include(cmake/Backend.cmake)
    add_subdirectory(backends/gpu)
  cmake/Backend.cmake: |
    function(sim_backend name)
      cmake_parse_arguments(ARG "" "" "SOURCES" ${ARGN})
      add_library(${name} STATIC ${ARG_SOURCES})
      set_property(TARGET ${name} PROPERTY CUDA_ARCHITECTURES ${SIM_GPUS})
    endfunction()
  backends/gpu/CMakeLists.txt: |
    sim_backend(gpu SOURCES k.cu)
  backends/gpu/k.cu: |
    __global__ void scale(float* v) { v[0] *= 2; }
  site.cmake: |
    set(CMAKE_CUDA_COMPILER "$ENV{SITE_CUDA}/bin/nvcc" CACHE FILEPATH "")
cases:
  site-file-pins-12.4:
    command: cmake -S . -B build -C site.cmake -DSIM_GPUS=120
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
      SITE_CUDA: $LAB/cuda-12.4
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_120'
    names: '120'
  nvcc-from-path:
    command: cmake -S . -B build -DSIM_GPUS=120
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
      SITE_CUDA: $LAB/cuda-12.4
    then: cmake --build build
    expect: pass
  command-line-beats-site-file:
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -C site.cmake -DSIM_GPUS=120
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
      SITE_CUDA: $LAB/cuda-12.4
    then: cmake --build build
    expect: pass
