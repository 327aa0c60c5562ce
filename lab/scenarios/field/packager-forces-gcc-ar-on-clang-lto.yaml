about: A distribution's packaging macros force gcc-ar whenever LTO is on, also for a package built with clang. gcc-ar cannot
  index LLVM bitcode. The report shows bare commands; here the same settings drive a CMake package. https://github.com/clearlinux/distribution/issues/800
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(hello CXX)
    add_library(greeting STATIC greeting.cpp)
    add_executable(hello main.cpp)
    target_link_libraries(hello greeting)
  greeting.cpp: |
    int greet() { return 0; }
  main.cpp: |
    int greet();
    int main() { return greet(); }
cases:
  clang-with-gcc-ar:
    env:
      CXX: clang++-16
      CXXFLAGS: -O2 -flto
    command: cmake -S . -B build -DCMAKE_AR=/usr/bin/gcc-ar -DCMAKE_RANLIB=/usr/bin/gcc-ranlib
    then: cmake --build build
    expect: block
    symptom: archive has no index|undefined reference to .greet
    names: gcc-ar|llvm-ar|CMAKE_AR|ranlib|archiver
  llvm-ar:
    env:
      CXX: clang++-16
      CXXFLAGS: -O2 -flto
    command: cmake -S . -B build -DCMAKE_AR=/usr/bin/llvm-ar-16 -DCMAKE_RANLIB=/usr/bin/llvm-ranlib-16
    then: cmake --build build && build/hello
    expect: pass
  gcc-with-gcc-ar:
    env:
      CXX: g++
      CXXFLAGS: -O2 -flto
    command: cmake -S . -B build -DCMAKE_AR=/usr/bin/gcc-ar -DCMAKE_RANLIB=/usr/bin/gcc-ranlib
    then: cmake --build build && build/hello
    expect: pass
