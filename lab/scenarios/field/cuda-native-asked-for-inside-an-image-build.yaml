about: An image build configures a dependency for the native architecture. No GPU is visible while an image builds. https://github.com/GiantAI/pixtrack/issues/12
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(Sfm LANGUAGES C CXX)
    option(CUDA_ENABLED "Use CUDA if it is found" ON)
    include(cmake/Dependencies.cmake)
    add_subdirectory(src)
  cmake/Dependencies.cmake: |
    if(CUDA_ENABLED)
      find_package(CUDAToolkit QUIET)
      if(CUDAToolkit_FOUND)
        set(CUDA_FOUND ON)
        enable_language(CUDA)
      endif()
    endif()
    if(NOT CUDA_FOUND)
      set(CUDA_ENABLED OFF)
    endif()
  src/CMakeLists.txt: |
    add_library(sfm match.cc)
    if(CUDA_ENABLED)
      add_library(sfm_gpu stereo.cu)
      target_link_libraries(sfm PUBLIC sfm_gpu)
    endif()
  src/match.cc: |
    int pairs() { return 3; }
  src/stereo.cu: |
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
cases:
  failing:
    command: cmake -S . -B build -GNinja -DCMAKE_CUDA_ARCHITECTURES=native
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    symptom: no\s+GPU\s+was\s+detected
    names: native
    expect: block
  fixed:
    command: cmake -S . -B build -GNinja -DCMAKE_CUDA_ARCHITECTURES=86
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    expect: pass
  native-but-cuda-is-off:
    command: cmake -S . -B build -GNinja -DCMAKE_CUDA_ARCHITECTURES=native -DCUDA_ENABLED=OFF
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    expect: pass
