about: nvcc's host is a C driver, so CMake links a CUDA program without the C++ library.
needs:
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CUDA)
    add_executable(app main.cu)
  main.cu: |
    #include <iostream>
    int main() { std::cout << "ready\n"; }
cases:
  numbered-gcc:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_CUDA_HOST_COMPILER=/usr/bin/gcc-11
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: HOST_COMPILER
  numbered-cxx-driver:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_CUDA_HOST_COMPILER=/usr/bin/g++-11
    then: cmake --build build
    expect: pass
  plain-gcc-is-swapped:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_CUDA_HOST_COMPILER=/usr/bin/gcc
    then: cmake --build build
    expect: pass
  c-linker-language-with-cuda:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX CUDA)
        add_executable(app m.c k.cu)
        set_target_properties(app PROPERTIES LINKER_LANGUAGE C)
      k.cu: |
        #include <iostream>
        extern "C" void go() { std::cout << 1; }
      m.c: |
        void go(void);
        int main(void) { go(); }
    env:
      PATH: $LAB/cuda-12.9/bin:$LAB/cuda-12.9/nvvm/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
    may_warn: true
  host-launcher-set:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_executable(app m.cu)
        set(CMAKE_CUDA_HOST_LINK_LAUNCHER ${CMAKE_CXX_COMPILER})
      m.cu: |
        #include <iostream>
        __global__ void k(float* v) {
          *v = 1;
        }
        int main() { std::cout << "hi" << std::endl; }
    env:
      PATH: $LAB/cuda-12.9/bin:$LAB/cuda-12.9/nvvm/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_CUDA_HOST_COMPILER=/usr/bin/gcc-12
    then: cmake --build build
    expect: pass
    may_warn: true
