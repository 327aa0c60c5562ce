about: A target with only CUDA sources has the link language CUDA, so an option for that language applies.
needs:
- cuda-13.0
- debian
cases:
  openmp-for-cuda-links:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app CXX CUDA)
        add_compile_options($<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-fopenmp>)
        add_link_options($<$<LINK_LANGUAGE:CUDA>:-fopenmp>)
        add_executable(app main.cu)
      main.cu: |
        #include <omp.h>
        #include <stdio.h>
        __global__ void k(float* v) { v[threadIdx.x] *= 2; }
        int main(void) {
          int n = omp_get_max_threads();
        #pragma omp parallel for
          for (int i = 0; i < n; i++) printf("%d\n", omp_get_thread_num());
          return 0;
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
