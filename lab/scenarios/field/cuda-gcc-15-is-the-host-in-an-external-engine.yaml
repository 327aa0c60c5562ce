about: The gcc on PATH is 15, which CUDA 12.9 refuses, and the variable that points nvcc at an older one is not
  set. The GPU engine, an external project, fails to configure during the build. https://github.com/mkiol/dsnote/issues/322
needs:
- debian
- cuda-12.9
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(dictate VERSION 4.1 LANGUAGES C CXX)
    option(WITH_CUDA "Build the GPU speech engine" OFF)
    set(CUDA_ARCHS "75" CACHE STRING "GPUs to build for")
    include(cmake/Engines.cmake)
    add_executable(dictate src/main.cpp)
    if(WITH_CUDA)
      add_engine(speech_gpu -DSPEECH_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=${CUDA_ARCHS})
    else()
      add_engine(speech_cpu -DSPEECH_CUDA=OFF)
    endif()
  cmake/Engines.cmake: |
    include(ExternalProject)
    function(add_engine name)
      ExternalProject_Add(${name}
        SOURCE_DIR ${PROJECT_SOURCE_DIR}/external/speech
        CMAKE_ARGS -DCMAKE_BUILD_TYPE=Release -DCMAKE_POSITION_INDEPENDENT_CODE=ON ${ARGN}
        INSTALL_COMMAND "")
      add_dependencies(dictate ${name})
    endfunction()
  external/speech/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(speech CXX)
    option(SPEECH_CUDA "Use the GPU" OFF)
    add_library(speech STATIC decode.cpp)
    if(SPEECH_CUDA)
      enable_language(CUDA)
      target_sources(speech PRIVATE mel.cu)
    endif()
  external/speech/decode.cpp: |
    int speech_rate() { return 16000; }
  src/main.cpp: |
    int main() { return 0; }
  external/speech/mel.cu: |
    __global__ void mel(float* v, int n) {
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n) v[i] *= 0.5f;
    }
cases:
  no-host-compiler-named:
    env:
      PATH: $LAB/gcc-15/bin:$LAB/cuda-12.9/bin:$PATH
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DWITH_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: unsupported\s+GNU\s+version
    names: (?i)gcc|g\+\+|host.compiler|ccbin
  older-host-named:
    env:
      PATH: $LAB/gcc-15/bin:$LAB/cuda-12.9/bin:$PATH
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
      NVCC_CCBIN: /usr/bin/g++-12
    command: cmake -S . -B build -DWITH_CUDA=ON
    then: cmake --build build
    expect: pass
  same-tools-cpu-engine:
    env:
      PATH: $LAB/gcc-15/bin:$LAB/cuda-12.9/bin:$PATH
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DWITH_CUDA=OFF
    then: cmake --build build
    expect: pass
