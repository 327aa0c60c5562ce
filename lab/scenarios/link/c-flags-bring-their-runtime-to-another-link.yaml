about: CMake adds the libraries that the initial C flags imply, such as gomp or asan, to a link by the C++ or CUDA driver.
needs:
- cuda-13.0
- debian
cases:
  openmp-in-cflags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_executable(app m.cpp w.c)
      w.c: |
        #include <omp.h>
        #include <stdio.h>
        int work(void) {
          int n = omp_get_max_threads();
        #pragma omp parallel for
          for (int i = 0; i < n; i++) printf("%d\n", omp_get_thread_num());
          return 0;
        }
      m.cpp: |
        extern "C" int work();
        int main() { return work(); }
    env:
      CFLAGS: -fopenmp
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  sanitizer-in-c-flags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CUDA)
        add_executable(app m.cu w.c)
      w.c: |
        #include <stdio.h>
        int work(void) {
          puts("a");
          return 0;
        }
      m.cu: |
        extern "C" int work();
        int main() { return work(); }
    command: cmake -S . -B build -DCMAKE_C_FLAGS=-fsanitize=address
    then: cmake --build build
    expect: pass
