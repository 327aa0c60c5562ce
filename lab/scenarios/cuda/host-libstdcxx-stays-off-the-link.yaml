about: The link does not take the libstdc++ of the gcc on PATH, or is made by that gcc.
needs:
- debian
- cuda-12.4
- gcc-13
files:
  k.cu: |
    __global__ void relu(float* x) { x[0] = 0; }
    int backend() { return 0; }
  m.cpp: |
    #include <iostream>
    int backend();
    int main() { std::cout << backend(); }
cases:
  ccbin-in-flags:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        set(CMAKE_CUDA_ARCHITECTURES 75)

        project(demo CXX CUDA)
        add_executable(app m.cpp k.cu)

    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CXX: $LAB/gcc-13/bin/g++
    then: cmake --build build
    command: cmake -S . -B build -DCMAKE_CUDA_FLAGS=-ccbin=$LAB/gcc-13/bin/g++
    expect: pass
    may_warn: true
  ccbin-cudaflags:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        set(CMAKE_CUDA_ARCHITECTURES 75)

        project(demo CXX CUDA)
        add_executable(app m.cpp k.cu)

    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CXX: $LAB/gcc-13/bin/g++
      CUDAFLAGS: -ccbin $LAB/gcc-13/bin/g++
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  only-cu:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        set(CMAKE_CUDA_ARCHITECTURES 75)

        project(demo CXX CUDA)
        add_executable(app m.cu)

      m.cu: |
        int main() {}
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CXX: $LAB/gcc-13/bin/g++
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  implicit-folders-filtered:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        set(CMAKE_CUDA_ARCHITECTURES 75)

        project(demo CXX CUDA)
        add_executable(app m.cpp k.cu)
        list(FILTER CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES EXCLUDE REGEX "^/usr/lib|^/lib")
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CXX: $LAB/gcc-13/bin/g++
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  cmake4-exclude:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        set(CMAKE_CUDA_ARCHITECTURES 75)

        project(demo CXX CUDA)
        add_executable(app m.cpp k.cu)

    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CXX: $LAB/gcc-13/bin/g++
      PATH: $LAB/cmake-4/bin:$PATH
      CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES_EXCLUDE: /usr/lib/gcc/x86_64-linux-gnu/12;/usr/lib/x86_64-linux-gnu;/usr/lib;/lib/x86_64-linux-gnu;/lib
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
