about: The linker itself is told to make no PIE, so code compiled with -fno-pie fits.
files:
  main.c: |
    #include <stdio.h>
    int main(void) { puts("hi"); return 0; }
cases:
  pie-wl:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -fno-pie)
        target_link_options(app PRIVATE -Wl,--no-pie)
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -fno-pie)
        target_link_options(app PRIVATE -Wl,--as-needed)
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: recompile with -fPIE
    names: pie
