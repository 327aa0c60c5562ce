about: The build's static library calls the OpenMP runtime, and its program is linked without one.
needs:
- debian
- gcc-13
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
  archive-beside-stubs-object:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(w STATIC w.c)
        add_executable(app m.c)
        target_link_libraries(app w)
        target_sources(w PRIVATE ${CMAKE_SOURCE_DIR}/serial.o)
      w.c: |
        #include <omp.h>
        int workers(void) { return omp_get_max_threads(); }
      m.c: |
        int workers(void);
        int main(void) { return !workers(); }
      s.c: |
        int omp_get_max_threads(void) { return 1; }
    setup: gcc -c s.c -o serial.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  stubs-configured:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(w STATIC w.c)
        add_executable(app m.c)
        target_link_libraries(app w)
        configure_file(serial.c.in serial.c)
        add_library(serial STATIC ${CMAKE_BINARY_DIR}/serial.c)
        target_link_libraries(w serial)
      w.c: |
        #include <omp.h>
        int workers(void) { return omp_get_max_threads(); }
      m.c: |
        int workers(void);
        int main(void) { return !workers(); }
      serial.c.in: |
        int omp_get_max_threads(void) { return 1; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  stubs-included:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(w STATIC w.c)
        add_executable(app m.c)
        target_link_libraries(app w)
        add_library(serial STATIC s.c)
        target_link_libraries(w serial)
      w.c: |
        #include <omp.h>
        int workers(void) { return omp_get_max_threads(); }
      m.c: |
        int workers(void);
        int main(void) { return !workers(); }
      s.c: |
        #define SERIAL_IMPLEMENTATION
        #include "serial.h"
      serial.h: |
        #ifdef SERIAL_IMPLEMENTATION
        int omp_get_max_threads(void) { return 1; }
        #endif
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  stubs-typed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(w STATIC w.c)
        add_executable(app m.c)
        target_link_libraries(app w)
        add_library(serial STATIC s.c)
        target_link_libraries(w serial)
      w.c: |
        #include <omp.h>
        int workers(void) { return omp_get_max_threads(); }
      m.c: |
        int workers(void);
        int main(void) { return !workers(); }
      s.c: |
        #include <stdint.h>
        int32_t omp_get_max_threads(void) { return 1; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  own-runtime-source:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app m.c rt.c)
        target_compile_options(app PRIVATE -fopenmp)
      m.c: |
        #include <stdio.h>
        int main(void) {
        #pragma omp parallel
        { puts("x"); }
        return 0; }
      rt.c: |
        void GOMP_parallel(void (*f)(void*), void* d, unsigned n, unsigned g) { f(d); }
        int omp_get_thread_num(void) { return 0; }
    command: cmake -S . -B build
    expect: pass
    may_warn: true
    then: cmake --build build
  own-runtime:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_library(rt STATIC rt.c)
        add_executable(app m.c)
        target_compile_options(app PRIVATE -fopenmp)
        target_link_libraries(app rt)
      m.c: |
        #include <stdio.h>
        int main(void) {
        #pragma omp parallel
        { puts("x"); }
        return 0; }
      rt.c: |
        void GOMP_parallel(void (*f)(void*), void* d, unsigned n, unsigned g) { f(d); }
        int omp_get_thread_num(void) { return 0; }
    command: cmake -S . -B build
    expect: pass
    may_warn: true
    then: cmake --build build
