about: CMake adds the libraries and folders that are in the CUDA flags when CUDA is enabled to every link with CUDA code.
needs:
- cuda-13.0
- debian
cases:
  gomp-in-cuda-flags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app CUDA)
        add_executable(app main.cu)
      main.cu: |
        #include <omp.h>
        #include <cstdio>
        __global__ void k(float* v) { v[threadIdx.x] *= 2; }
        int work() {
          int n = omp_get_max_threads();
        #pragma omp parallel for
          for (int i = 0; i < 8; i++) printf("%d\n", omp_get_thread_num());
          return n;
        }
        int main() { return work() < 0; }
    command: cmake -S . -B build "-DCMAKE_CUDA_FLAGS=-Xcompiler -fopenmp -lgomp"
    then: cmake --build build
    expect: pass
  folder-in-cuda-flags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app CUDA)
        add_executable(app main.cu)
        target_link_libraries(app LLVMDemangle)
      main.cu: |
        #include <iostream>
        __global__ void k(float* v) { v[threadIdx.x] *= 2; }
        int main() { std::cout << 1; }
    env:
      CUDAFLAGS: -L/usr/lib/llvm-16/lib
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
