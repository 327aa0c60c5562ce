about: A target with only CUDA sources is linked by nvcc's host compiler, which has the system's zlib, and not by conda's CXX.
needs:
- gcc-13
- cuda-13.0
- debian
cases:
  conda-cxx-and-system-zlib:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app CXX CUDA)
        add_executable(app main.cu)
        target_link_libraries(app z)
      main.cu: |
        #include <zlib.h>
        #include <stdio.h>
        __global__ void k(float* v) { v[threadIdx.x] *= 2; }
        int main(void) {
          z_stream s = {0}; deflateInit(&s, 6); deflateEnd(&s);
          return 0;
        }
    env:
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
