about: Adaptors that make no view under clang 14, and a search for GPUs that does not compile.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    set(CMAKE_CXX_STANDARD 20)
    add_executable(app main.cpp)
cases:
  adaptors-only-composed:
    files:
      main.cpp: |
        #include <ranges>
        #include <vector>

        int main() {
          auto steps = std::views::drop(1) | std::views::reverse;
          (void)steps;
        }
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build && build/app
    expect: pass
  own-pipe-operator:
    files:
      main.cpp: |
        #include <ranges>
        #include <vector>
        struct Seq{}; template<class A> int operator|(Seq&, const A&){return 0;}
        int main() {
        Seq s; return s | std::views::reverse;
        }
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build && build/app
    expect: pass
  detection-does-not-compile:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX CUDA)
        file(WRITE ${CMAKE_BINARY_DIR}/detect.cpp "#include <cuda_runtime.h>
        int main() {
          int count = 0;
          if (cudaSuccess != cudaGetDeviceCount(&count)) return -1;
          if (count == 0) return -1;
        }")
        try_run(ran built ${CMAKE_BINARY_DIR} ${CMAKE_BINARY_DIR}/detect.cpp)
        if(ran)
          message(FATAL_ERROR "The CUDA runtime is there, and finds no GPU")
        endif()
      limbs.cu: |
        __global__ void dot(unsigned* v) {
          v[0]=1;
        }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
