about: The build's static library calls the OpenMP runtime, and its program is linked without one.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_library(pool STATIC pool.c spare.c)
    target_compile_options(pool PRIVATE -fopenmp)
    add_executable(app main.c)
    target_link_libraries(app pool)
  pool.c: |
    #include <omp.h>
    int workers(void) { return omp_get_max_threads(); }
  spare.c: |
    int spare(void) { return 1; }
  pool.h: |
    int workers(void);
    int spare(void);
  main.c: |
    #include "pool.h"
    int main(void) { return workers() < 1; }
cases:
  flag-is-private:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .omp_get
    names: openmp
  flag-reaches-the-link:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_library(pool STATIC pool.c spare.c)
        target_compile_options(pool PRIVATE -fopenmp)
        add_executable(app main.c)
        target_link_libraries(app pool)
        target_link_options(pool INTERFACE -fopenmp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  member-is-not-taken:
    files:
      main.c: |
        #include "pool.h"
        int main(void) { return spare() < 1; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
