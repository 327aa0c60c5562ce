about: Launchers that are not on PATH now, and that the build makes, finds or never runs.
needs:
- cuda-12.4
cases:
  linker-launcher-is-built-by-the-project:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo C)
        add_executable(wrap w.c)
        set(CMAKE_C_LINKER_LAUNCHER ${CMAKE_BINARY_DIR}/wrap)
        add_executable(app main.c)
        add_dependencies(app wrap)
      main.c: |
        int main(void) { return 0; }
      w.c: |
        #include <unistd.h>
        int main(int c,char**v){return execvp(v[1],v+1);}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  compiler-launcher-is-built-by-the-project:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo C)
        add_executable(wrap w.c)
        set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_BINARY_DIR}/wrap)
        add_executable(app main.c)
        add_dependencies(app wrap)
      main.c: |
        int main(void) { return 0; }
      w.c: |
        #include <unistd.h>
        int main(int c,char**v){return execvp(v[1],v+1);}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cuda-linker-launcher-is-ignored-by-this-cmake:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo CUDA)
        set(CMAKE_CUDA_LINKER_LAUNCHER absent)
        add_executable(app k.cu)
      k.cu: |
        int main(void) { return 0; }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  own-link-rule-leaves-the-launcher-out:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo C)
        set(CMAKE_C_LINKER_LAUNCHER absent-cache)
        set(CMAKE_C_LINK_EXECUTABLE "gcc <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
        add_executable(app main.c)
      main.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  rule-launch-link-puts-it-on-path:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo C)
        set_property(GLOBAL PROPERTY RULE_LAUNCH_LINK "env PATH=${CMAKE_SOURCE_DIR}/tools:$ENV{PATH}")
        set(CMAKE_C_LINKER_LAUNCHER linkwrap)
        add_executable(app main.c)
      main.c: |
        int main(void) { return 0; }
      tools/linkwrap: |
        #!/bin/sh
        exec "$@"
    setup: chmod +x tools/*
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  launcher-is-a-shell-builtin-under-ninja:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo C)
        set(CMAKE_C_LINKER_LAUNCHER command)
        add_executable(app main.c)
      main.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build -GNinja
    then: cmake --build build
    expect: pass
