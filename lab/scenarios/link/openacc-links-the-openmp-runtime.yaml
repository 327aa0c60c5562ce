about: gcc links libgomp for -fopenacc too.
cases:
  openacc:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -fopenmp -fopenacc)
        target_link_options(app PRIVATE -fopenacc)
      main.c: |
        #include <omp.h>
        #include <stdio.h>
        int main(void) {
        #pragma omp parallel
          printf("%d\n", omp_get_thread_num());
          return 0;
        }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
