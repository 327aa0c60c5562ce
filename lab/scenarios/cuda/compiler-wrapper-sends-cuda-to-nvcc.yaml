about: The C++ compiler is a script that sends .cu files to nvcc, which knows --ptxas-options.
needs:
- cuda-12.4
cases:
  wrapper-by-suffix:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(k k.cu)
        set_source_files_properties(k.cu PROPERTIES LANGUAGE CXX)
        target_compile_options(k PRIVATE --ptxas-options=-v)
      k.cu: |
        __global__ void k(int* v) { *v = 1; }
      bin/cxx: |
        #!/bin/sh
        case "$*" in
          *.cu) exec nvcc $(echo "$*" | sed "s/-x c++//") ;;
        esac
        exec g++ "$@"
    setup: chmod +x bin/cxx
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CXX: $PROJECT/bin/cxx
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
