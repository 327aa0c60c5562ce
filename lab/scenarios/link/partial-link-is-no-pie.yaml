about: An executable target is linked with -r, which makes an object and no PIE.
cases:
  relocatable:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -fno-pie)
        target_link_options(app PRIVATE -r -nostdlib)
      main.c: |
        #include <stdio.h>
        int main(void) { puts("hi"); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
