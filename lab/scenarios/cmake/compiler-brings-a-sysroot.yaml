about: A gcc with its own sysroot makes CMake search that and the active conda environment, and not the system's architecture folder.
needs: [debian, gcc-15, cmake-4]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(app C)
    find_library(WANTED_LIBRARY ${WANTED} REQUIRED)
    add_executable(app main.c)
    target_link_libraries(app ${WANTED_LIBRARY})
  main.c: |
    int main(void) { return 0; }
setup: |
  mkdir -p ~/env/lib; echo 'int codec;' | $LAB/gcc-15/bin/gcc -xc -shared -fPIC - -o ~/env/lib/libcodec.so
cases:
  only-in-the-systems-folder:
    env: &conda {CC: $LAB/gcc-15/bin/gcc, CONDA_PREFIX: $HOME/env}
    command: cmake -S . -B build -DWANTED=openblas
    expect: block
    symptom: Could not find WANTED_LIBRARY
    names: openblas
  in-the-sysroot:
    env: *conda
    command: cmake -S . -B build -DWANTED=m
    then: cmake --build build
    expect: pass
  in-the-sysroot-on-cmake-4:
    env: *conda
    command: $LAB/cmake-4/bin/cmake -S . -B build -DWANTED=m
    then: $LAB/cmake-4/bin/cmake --build build
    expect: pass
  in-the-active-environment:
    env: *conda
    command: cmake -S . -B build -DWANTED=codec
    then: cmake --build build
    expect: pass
  system-compiler-ignores-the-environment:
    env: {CONDA_PREFIX: $HOME/env}
    command: cmake -S . -B build -DWANTED=codec
    expect: block
    symptom: Could not find WANTED_LIBRARY
    names: codec
