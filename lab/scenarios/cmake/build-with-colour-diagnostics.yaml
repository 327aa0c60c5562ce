about: A configured folder has CMAKE_COLOR_DIAGNOSTICS on, and a source includes a missing header.
needs:
- debian
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.16)
    project(demo CXX)
    add_executable(app main.cpp)

  main.cpp: |
    #include <nosuch/thing.h>
    int main() { return 0; }
  u.cpp: |
    int u(){return 0;}
  p.h: |
    #include <vector>
setup: |
  cmake -S . -B build -GNinja -DCMAKE_COLOR_DIAGNOSTICS=ON
cases:
  colours-on:
    command: cmake --build build
    then: cmake --build build
    expect: block
    symptom: nosuch/thing.h
    names: nosuch
