about: A CUDA source's host code uses OpenMP, and the link has no runtime for it.
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(app CXX CUDA)
    add_executable(app main.cu)
  main.cu: |
    #include <omp.h>
    #include <cstdio>
    int main() { printf("%d", omp_get_max_threads()); return 0; }
cases:
  call:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: undefined reference to .omp_get
    names: fopenmp
  region:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CXX CUDA)
        add_executable(app main.cu)
        target_compile_options(app PRIVATE -Xcompiler=-fopenmp)
      main.cu: |
        #include <cstdio>
        int main() {
        #pragma omp parallel
          puts("ready");
          return 0;
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: undefined reference to .GOMP
    names: fopenmp
  linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CXX CUDA)
        add_executable(app main.cu)
        target_compile_options(app PRIVATE -Xcompiler=-fopenmp)
        target_link_options(app PRIVATE $<HOST_LINK:-fopenmp>)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  imported-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CXX CUDA)
        add_executable(app main.cu)
        target_compile_options(app PRIVATE -Xcompiler=-fopenmp)
        find_package(OpenMP REQUIRED)
        target_link_libraries(app OpenMP::OpenMP_CXX)
      main.cu: |
        #include <cstdio>
        int main() {
        #pragma omp parallel
          puts("ready");
          return 0;
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  region-is-ignored:
    files:
      main.cu: |
        #include <cstdio>
        int main() {
        #pragma omp parallel
          puts("ready");
          return 0;
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  only-in-device-passes:
    files:
      main.cu: |
        #include <omp.h>
        int main() {
        #ifdef __CUDA_ARCH__
          return omp_get_max_threads();
        #endif
          return 0;
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  flag-in-cuda-flags:
    files:
      main.cu: |
        #include <cstdio>
        int main() {
        #pragma omp parallel
          puts("ready");
          return 0;
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_CUDA_FLAGS=-Xcompiler=-fopenmp -DCMAKE_EXE_LINKER_FLAGS=-fopenmp
    then: cmake --build build
    expect: pass
  region-in-a-kernel:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CXX CUDA)
        add_executable(app main.cu)
        target_compile_options(app PRIVATE -Xcompiler=-fopenmp)
      main.cu: |
        __global__ void k(int* v) {
        #pragma omp parallel
          *v = 1;
        }
        int main() { return 0; }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
    may_warn: true
  flag-only-in-cuda-flags:
    files:
      main.cu: |
        #include <cstdio>
        int main() {
        #pragma omp parallel
          puts("ready");
          return 0;
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_CUDA_FLAGS=-Xcompiler=-fopenmp
    then: cmake --build build
    expect: block
    symptom: undefined reference to .GOMP
    names: fopenmp
