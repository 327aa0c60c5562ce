about: The configure copies the newer libstdc++ into a folder on the C program's DT_RPATH, which serves its libraries too.
needs:
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C CXX)
    add_library(core SHARED core.cpp)
    add_executable(app main.c)
    target_link_libraries(app core)
    file(COPY $ENV{LAB}/gcc-15/lib/libstdc++.so.6 DESTINATION ${CMAKE_BINARY_DIR}/rt FOLLOW_SYMLINK_CHAIN)
    set_target_properties(app PROPERTIES BUILD_RPATH ${CMAKE_BINARY_DIR}/rt LINK_FLAGS -Wl,--disable-new-dtags)
  core.cpp: |
    #include <iostream>
    extern "C" int work(void) { std::cout << "hi"; return 0; }
  main.c: |
    int work(void);
    int main(void) { return work(); }
cases:
  copied:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    setup: |
      mkdir -p ~/gcc/bin
      $LAB/gcc-15/bin/g++ -dumpspecs > ~/gcc/specs
      printf '#!/bin/sh\nexec %s -specs=%s "$@"\n' $LAB/gcc-15/bin/g++ ~/gcc/specs > ~/gcc/bin/g++ && chmod +x ~/gcc/bin/g++
    env:
      CC: gcc
      CXX: $HOME/gcc/bin/g++
