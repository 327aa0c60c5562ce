about: A prebuilt archive calls LLVM's OpenMP runtime, and gcc's -fopenmp links another.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_executable(app main.c)
    target_link_libraries(app ${CMAKE_SOURCE_DIR}/vendor/libsum.a -fopenmp)
  vendor/sum.c: |
    void fill(int* values) {
    #pragma omp parallel for
      for (int i = 0; i < 8; i++) values[i] = i;
    }
  vendor/sum.h: |
    void fill(int* values);
  main.c: |
    #include "vendor/sum.h"
    int main(void) { int values[8]; fill(values); return values[0]; }
cases:
  built-by-clang:
    setup: |
      clang-14 -fopenmp -fPIC -c vendor/sum.c -o sum.o && ar rcs vendor/libsum.a sum.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__kmpc
    names: kmpc|omp
  built-by-gcc:
    setup: |
      gcc -fopenmp -fPIC -c vendor/sum.c -o sum.o && ar rcs vendor/libsum.a sum.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  runtime-comes-in-an-archive:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/vendor/libsum.a -fopenmp)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/vendor/libserial.a)
      vendor/serial.c: |
        void __kmpc_fork_call(void) {}
        void __kmpc_for_static_init_4(void) {}
        void __kmpc_for_static_fini(void) {}
    setup: |
      clang-14 -fopenmp -fPIC -c vendor/sum.c -o sum.o && ar rcs vendor/libsum.a sum.o
      gcc -c vendor/serial.c && ar rcs vendor/libserial.a serial.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
