about: The build starts a relative launcher from the build folder.
cases:
  relative:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        set(CMAKE_C_COMPILER_LAUNCHER ../tools/wrap)
        add_executable(app main.c)
      main.c: |
        #include <stdio.h>
        int main(void) { puts("hi"); return 0; }
      tools/wrap: |
        #!/bin/sh
        exec "$@"
    setup: chmod +x tools/wrap
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
