about: The compiler launcher sets CPATH, which leads to the header.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
    set_target_properties(app PROPERTIES CXX_COMPILER_LAUNCHER "env;CPATH=${CMAKE_SOURCE_DIR}/inc")
  main.cpp: |
    #include <a.h>
    int main() {}
  inc/a.h: |
    // a
cases:
  hdr-launcher-env:
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
