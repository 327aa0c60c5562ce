about: >
  The compiler that is named is not installed, or is installed without the parts that it needs,
  or is the C driver.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(echoes CXX)
    add_executable(echoes main.cc)
  main.cc: |
    #include <iostream>
    int main() { std::cout << 1; }
setup: |
  mkdir -p ~/bin
  printf '#!/bin/sh\necho "c++: fatal error: cannot execute cc1plus" >&2\nexit 1\n' > ~/bin/c++
  chmod +x ~/bin/c++
cases:
  not-installed:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++-4.9
    expect: block
    symptom: is not a full path and was not found
    names: g\+\+-4\.9
  lacks-its-back-end:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=$HOME/bin/c++
    expect: block
    symptom: is not able to compile a simple test program
    names: cc1plus
  c-driver:
    env: {CXX: gcc}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .std::cout
    names: g\+\+
  c-driver-with-the-library-named:
    env: {CXX: gcc}
    setup: echo 'target_link_libraries(echoes PRIVATE stdc++)' >> CMakeLists.txt
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  c-driver-with-the-library-in-a-variable:
    env: {CXX: gcc}
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD_LIBRARIES=-lstdc++
    then: cmake --build build
    expect: pass
  fixed:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-16
    then: cmake --build build
    expect: pass
  the-missing-one-is-overridden:
    env: {CXX: g++-4.9, CC: gcc-4.9}
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++-12
    then: cmake --build build
    expect: pass
    may_warn: true
