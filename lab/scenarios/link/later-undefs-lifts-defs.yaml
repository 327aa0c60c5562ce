about: One library lifts the project's -z defs with -z undefs, and leaves the sanitizer's runtime to its host.
cases:
  plugin:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_link_options(-Wl,-z,defs)
        add_library(p SHARED main.c)
        target_compile_options(p PRIVATE -fsanitize=address)
        target_link_options(p PRIVATE -Wl,-z,undefs)
      main.c: |
        #include <stdio.h>
        int main(void) { puts("hi"); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
