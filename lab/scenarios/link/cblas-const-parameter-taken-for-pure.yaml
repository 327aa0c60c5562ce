about: BLAS is found and not linked, and the parameters in cblas.h are marked OPENBLAS_CONST.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    find_package(BLAS REQUIRED)
    add_executable(app main.c)
  main.c: |
    #include <cblas.h>
    #include <stdio.h>

    int main(int argc, char **argv) {
      double x[2] = {1, 2};
      printf("%f\n", cblas_ddot(2, x, 1, x, 1));
      return 0;
    }
cases:
  broken:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference|DSO missing
    names: blas
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        find_package(BLAS REQUIRED)
        add_executable(app main.c)
        target_link_libraries(app BLAS::BLAS)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
