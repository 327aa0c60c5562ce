about: A target with only CUDA sources is linked with the CUDA variables and not with those of C++.
needs:
- cmake-4
- cuda-13.0
- debian
cases:
  standard-libraries:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app CUDA)
        set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -Xcompiler -fopenmp")
        set(CMAKE_CUDA_STANDARD_LIBRARIES -lgomp)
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
  link-flags-of-cmake-4:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app CUDA)
        set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -Xcompiler -fopenmp")
        set(CMAKE_CUDA_LINK_FLAGS -fopenmp)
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
    command: $LAB/cmake-4/bin/cmake -S . -B build
    then: $LAB/cmake-4/bin/cmake --build build
    expect: pass
