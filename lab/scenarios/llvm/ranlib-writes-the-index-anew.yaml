about: Under LTO, the tool that writes the index last decides whether the link finds an archive's symbols.
needs:
- debian
files:
  lib.cpp: |
    #include <string>
    int counter;
    int measure(const std::string& s) { return s.size() + counter++; }
  main.cpp: |
    #include <string>
    int measure(const std::string&);
    int main() { return measure(""); }
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_library(text STATIC lib.cpp)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE text)

cases:
  gnu-ranlib-after-llvm-ar:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_CXX_FLAGS=-flto -DCMAKE_AR=/usr/bin/llvm-ar-16 -DCMAKE_RANLIB=/usr/bin/ranlib
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: ranlib
  llvm-tools-for-gcc:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++ -DCMAKE_CXX_FLAGS=-flto -DCMAKE_AR=/usr/bin/llvm-ar-14 -DCMAKE_RANLIB=/usr/bin/llvm-ranlib-14
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: llvm-ar
  gnu-ranlib-mends-it:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++ -DCMAKE_CXX_FLAGS=-flto -DCMAKE_AR=/usr/bin/llvm-ar-14 -DCMAKE_RANLIB=/usr/bin/ranlib
    then: cmake --build build
    expect: pass
  llvm-ranlib-keeps-the-index:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++ -DCMAKE_CXX_FLAGS=-flto -DCMAKE_AR=/usr/bin/gcc-ar -DCMAKE_RANLIB=/usr/bin/llvm-ranlib-14
    then: cmake --build build
    expect: pass
  llvm-ranlib-adds-the-index:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_CXX_FLAGS=-flto -DCMAKE_AR=/usr/bin/gcc-ar -DCMAKE_RANLIB=/usr/bin/llvm-ranlib-14
    then: cmake --build build
    expect: pass
