about: C++ sources are compiled by a newer gcc than the one nvcc uses. CMake adds the older one's library folder to the link,
  so its libstdc++ is taken and only the CUDA backend fails to link. https://github.com/lightvector/KataGo/issues/178
needs:
- debian
- cuda-12.4
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(goengine CXX)
    set(USE_BACKEND "" CACHE STRING "CUDA or EIGEN")
    set(CMAKE_CXX_STANDARD 20)
    if(USE_BACKEND STREQUAL "CUDA")
      set(CMAKE_CUDA_ARCHITECTURES 75)
      set(CMAKE_CUDA_STANDARD 17)
      enable_language(CUDA)
      set(NEURALNET_BACKEND_SOURCES neuralnet/cudahelpers.cu)
    else()
      set(NEURALNET_BACKEND_SOURCES neuralnet/cpubackend.cpp)
    endif()
    add_executable(goengine program/play.cpp ${NEURALNET_BACKEND_SOURCES})
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -O2")
  neuralnet/cudahelpers.cu: |
    __global__ void relu(float* x) { x[0] = fmaxf(x[0], 0); }
    const char* backend() { return "cuda"; }
  neuralnet/cpubackend.cpp: |
    const char* backend() { return "cpu"; }
  program/play.cpp: |
    #include <iostream>
    #include <string>
    const char* backend();
    int main(int argc, char** argv) {
      std::string banner = argv[0];
      banner.replace(0, argc, backend());
      std::cout << banner << std::endl;
    }
cases:
  two-gccs:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CXX: $LAB/gcc-13/bin/g++
      CUDAHOSTCXX: /usr/bin/g++-12
    command: cmake -S . -B build -DUSE_BACKEND=CUDA
    then: cmake --build build
    expect: block
    symptom: 'undefined reference to .std::'
    names: libstdc\+\+|GLIBCXX|host compiler|CUDAHOSTCXX|CUDA_HOST_COMPILER
  one-gcc:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CXX: $LAB/gcc-13/bin/g++
      CUDAHOSTCXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build -DUSE_BACKEND=CUDA
    then: cmake --build build && build/goengine
    expect: pass
  two-gccs-sharing-a-runtime:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CXX: /usr/bin/g++-12
      CUDAHOSTCXX: /usr/bin/g++-11
    command: cmake -S . -B build -DUSE_BACKEND=CUDA
    then: cmake --build build && build/goengine
    expect: pass
