about: The C++ core is compiled by a newer GCC, and the link of a C example resolves the core's libstdc++ to the
  system's older one. Here the C compiler is the system's, and the newer GCC adds no run path, like a cluster module's.
  https://github.com/ornladios/ADIOS2/issues/2386
needs:
- debian
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(streamio C CXX)
    option(STREAMIO_EXAMPLES "Build the examples" ON)
    add_library(streamio_core SHARED core.cpp)
    add_library(streamio_c SHARED bindings.cpp)
    target_link_libraries(streamio_c PRIVATE streamio_core)
    if(STREAMIO_EXAMPLES)
      add_executable(hello_c hello.c)
      target_link_libraries(hello_c streamio_c)
    endif()
  core.cpp: |
    #include <iostream>
    void core_open() { std::cout << "open" << std::endl; }
  bindings.cpp: |
    void core_open();
    extern "C" void sio_open() { core_open(); }
  hello.c: |
    void sio_open(void);
    int main(void) { sio_open(); }
setup: |
  mkdir -p ~/gcc/bin
  $LAB/gcc-15/bin/g++ -dumpspecs > ~/gcc/specs
  printf '#!/bin/sh\nexec %s -specs=%s "$@"\n' $LAB/gcc-15/bin/g++ ~/gcc/specs > ~/gcc/bin/g++ && chmod +x ~/gcc/bin/g++
cases:
  system-libstdcxx-found:
    env:
      CC: gcc
      CXX: $HOME/gcc/bin/g++
    command: cmake -S . -B build
    then: cmake --build build && build/hello_c
    expect: block
    symptom: undefined reference to .*GLIBCXX_3.4.3
    names: GLIBCXX|libstdc\+\+
  link-is-shown-the-newer-one:
    env:
      CC: gcc
      CXX: $HOME/gcc/bin/g++
      LDFLAGS: -Wl,-rpath,$LAB/gcc-15/lib
    command: cmake -S . -B build
    then: cmake --build build && build/hello_c
    expect: pass
  both-compilers-from-the-system:
    env:
      CC: gcc
      CXX: g++-11
    command: cmake -S . -B build
    then: cmake --build build && build/hello_c
    expect: pass
