about: A header gains a missing include after a good build.
needs:
- debian
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.16)
    project(demo CXX)
    add_executable(app main.cpp)

  main.cpp: |
    #include "p.h"
    int main() { return 0; }
  p.h: |2+

setup: |
  cmake -S . -B build; cmake --build build; sleep 1; echo "#include <nosuch/thing.h>" > p.h
cases:
  header-edited:
    command: cmake --build build
    then: cmake --build build
    expect: block
    symptom: nosuch/thing.h
    names: nosuch
