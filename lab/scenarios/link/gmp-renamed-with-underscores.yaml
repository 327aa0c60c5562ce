about: GMP is not linked, and gmp.h renames mpz_init to __gmpz_init.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_executable(app main.c)
  main.c: |
    #include <gmp.h>
    #include <stdio.h>

    int main(int argc, char **argv) {
      mpz_t n;
      mpz_init(n);
      mpz_clear(n);
      return 0;
    }
cases:
  broken:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference|DSO missing
    names: gmp
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_link_libraries(app gmp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
