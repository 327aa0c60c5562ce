about: The shell takes the launcher's first word for a variable, as in CCACHE_DIR=x ccache.
cases:
  assignment:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        set(CMAKE_C_COMPILER_LAUNCHER LC_ALL=C nice)
        add_executable(app main.c)
      main.c: |
        #include <stdio.h>
        int main(void) { puts("hi"); return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
