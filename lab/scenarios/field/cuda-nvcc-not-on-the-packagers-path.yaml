about: A plugin enables CUDA in a subfolder's project(). The toolkit is installed in its own prefix, which the package builder's PATH
  lacks (CMAKE_IGNORE_PATH keeps any nvcc in /usr/local/bin out of the scenario). https://github.com/WolframRhodium/VapourSynth-BM3DCUDA/issues/14
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(denoise LANGUAGES CXX)
    option(ENABLE_CPU "The CPU filter" ON)
    option(ENABLE_CUDA "The GPU filter" ON)
    if(ENABLE_CUDA)
      add_subdirectory(gpu)
    endif()
    if(ENABLE_CPU)
      add_library(denoise_cpu SHARED cpu.cpp)
    endif()
  gpu/CMakeLists.txt: |
    project(denoise_gpu LANGUAGES CXX CUDA)
    add_library(denoise_gpu SHARED kernel.cu)
    set_target_properties(denoise_gpu PROPERTIES CUDA_ARCHITECTURES "75;86")
  gpu/kernel.cu: |
    __global__ void fill(float* v) { v[threadIdx.x] = 1; }
  cpu.cpp: |
    int radius() { return 2; }
cases:
  bare-path:
    env:
      PATH: /usr/bin:/bin
    command: cmake -S . -B build -DCMAKE_IGNORE_PATH=/usr/local/bin
    then: cmake --build build
    expect: block
    symptom: Failed to find nvcc|No CMAKE_CUDA_COMPILER|Failed to detect a default CUDA
    names: nvcc|CUDACXX|CUDA.compiler
  toolkit-on-path:
    env:
      PATH: $LAB/cuda-12.4/bin:/usr/bin:/bin
    command: cmake -S . -B build -DCMAKE_IGNORE_PATH=/usr/local/bin
    then: cmake --build build
    expect: pass
  bare-path-cpu-only:
    env:
      PATH: /usr/bin:/bin
    command: cmake -S . -B build -DCMAKE_IGNORE_PATH=/usr/local/bin -DENABLE_CUDA=OFF
    then: cmake --build build
    expect: pass
