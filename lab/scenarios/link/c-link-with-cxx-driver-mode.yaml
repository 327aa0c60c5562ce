about: clang is told to link as clang++.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C CXX)
    add_library(core STATIC core.cpp)
    add_executable(app main.c)
    add_dependencies(app core)
    target_link_libraries(app $<TARGET_FILE:core>)
    target_link_options(app PRIVATE --driver-mode=g++)
  main.c: |
    int work(void);
    int main(void) { return work(); }
  core.cpp: |
    #include <iostream>
    extern "C" int work(void) { std::cout << "hi\n"; return 0; }
cases:
  driver-mode:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    env:
      CC: clang-14
      CXX: clang++-14
