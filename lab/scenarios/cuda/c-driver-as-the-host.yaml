about: nvcc's host is a C driver, so CMake links a CUDA program without the C++ library.
needs:
- cuda-12.9
- cuda-12.4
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
  c-program-links-cuda-archive-and-calls-maths:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CUDA)
        add_library(k STATIC k.cu)
        add_executable(m m.c)
        target_link_libraries(m k)
        set_target_properties(m PROPERTIES LINKER_LANGUAGE C)
      k.cu: |
        __global__ void k() {}
        void go() { k<<<1,1>>>(); }
      m.c: |
        #include <math.h>
        int main(int n, char **v) { return sin(n); }
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  cuda-program-with-linker-language-c-calls-maths:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX CUDA)
        add_executable(m m.cu a.c)
        set_target_properties(m PROPERTIES LINKER_LANGUAGE C)
      a.c: |
        #include <math.h>
        double a(double x) { return sin(x); }
      m.cu: |
        __global__ void k() {}
        int main() { k<<<1,1>>>(); return cudaFree(0); }
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
