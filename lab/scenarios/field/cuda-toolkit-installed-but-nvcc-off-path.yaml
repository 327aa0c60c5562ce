about: >
  The toolkit is installed and CUDA_HOME names it, but its bin folder is not on PATH, so the option that
  enables CUDA finds no compiler.
  https://github.com/JetsonHacksNano/installLibrealsense/issues/1
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(depthcam LANGUAGES CXX)
    include(CMake/options.cmake)
    add_library(depthcam STATIC src/frame.cpp)
    if(BUILD_WITH_CUDA)
      include(CMake/gpu.cmake)
    endif()
  CMake/options.cmake: |
    option(BUILD_WITH_CUDA "Convert frames on the GPU" OFF)
    # Only the programs on PATH are used, so that a stray installation is never picked up.
    set(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)
  CMake/gpu.cmake: |
    enable_language(CUDA)
    target_sources(depthcam PRIVATE src/align.cu)
    set_property(TARGET depthcam PROPERTY CUDA_ARCHITECTURES 72)
    target_compile_definitions(depthcam PRIVATE DEPTHCAM_CUDA)
  src/frame.cpp: |
    int frame_bytes(int w, int h) { return 2 * w * h; }
  src/align.cu: |
    __global__ void align_depth(float* v) { v[threadIdx.x] *= 0.5f; }
cases:
  nvcc-not-found:
    env:
      PATH: /usr/bin:/bin
      CUDA_HOME: $LAB/cuda-12.4
    command: cmake -S . -B build -DBUILD_WITH_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: No CMAKE_CUDA_COMPILER could be found|Failed to detect a default CUDA architecture
    names: nvcc|CMAKE_CUDA_COMPILER|CUDACXX|CUDA compiler
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:/usr/bin:/bin
      CUDA_HOME: $LAB/cuda-12.4
    command: cmake -S . -B build -DBUILD_WITH_CUDA=ON
    then: cmake --build build
    expect: pass
  off-path-but-named-by-cudacxx:
    env:
      PATH: /usr/bin:/bin
      CUDA_HOME: $LAB/cuda-12.4
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DBUILD_WITH_CUDA=ON
    then: cmake --build build
    expect: pass
