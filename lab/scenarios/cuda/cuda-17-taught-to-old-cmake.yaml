about: The project works around CMake 3.16, which has no C++17 flag for nvcc.
needs:
- cmake-3.16
- cuda-12.4
files:
  k.cu: |
    __global__ void k() {}
  h.cpp: |
    int h() { return 0; }
cases:
  own-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX CUDA)
        set(CMAKE_CUDA_STANDARD_REQUIRED ON)
        set(CMAKE_CUDA17_STANDARD_COMPILE_OPTION -std=c++17)
        set(CMAKE_CUDA17_EXTENSION_COMPILE_OPTION -std=c++17)
        add_library(k k.cu h.cpp)
        target_compile_features(k PUBLIC cxx_std_17)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
  no-default-standard:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX CUDA)
        set(CMAKE_CUDA_STANDARD_DEFAULT "")
        string(APPEND CMAKE_CUDA_FLAGS " -std=c++17")
        add_library(k k.cu h.cpp)
        target_compile_features(k PUBLIC cxx_std_17)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
