about: The usual ways to give -fopenmp to both the compile and the link, and one that gives it to the compile alone.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(sums C)
    add_executable(app main.c)
    target_compile_options(app PRIVATE ${COMPILE})
    target_link_libraries(app PRIVATE ${LINK})
  main.c: |
    #include <omp.h>
    #include <stdio.h>
    int main(void) {
    #pragma omp parallel
      printf("%d\n", omp_get_thread_num());
      return 0;
    }
cases:
  only-compiled-with-it:
    command: cmake -S . -B build -DCOMPILE=-fopenmp
    then: cmake --build build
    expect: block
    symptom: undefined reference to .(omp_|GOMP_)
    names: fopenmp
  among-the-flags: &healthy
    command: cmake -S . -B build -DCMAKE_C_FLAGS=-fopenmp
    then: cmake --build build && build/app
    expect: pass
  among-the-libraries:
    <<: *healthy
    command: cmake -S . -B build -DCOMPILE=-fopenmp -DLINK=-fopenmp
