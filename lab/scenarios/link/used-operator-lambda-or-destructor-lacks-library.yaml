about: main certainly uses an operator, a lambda or a destructor that calls zlib, which is not linked.
needs:
  - debian
cases:
  static-operator:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(a a.cpp)
      a.cpp: |
        #include <zlib.h>
        #include <iostream>
        struct V{};
        static std::ostream& operator<<(std::ostream& o, const V&) { return o << zlibVersion(); }
        int main(){ std::cout << V(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: zlib|-lz
  lambda-at-file-scope:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(a a.cpp)
      a.cpp: |
        #include <zlib.h>
        auto version = []() { return zlibVersion(); };
        int main(){ return !version(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: zlib|-lz
  destructor-in-unnamed-namespace:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(a a.cpp)
      a.cpp: |
        #include <zlib.h>
        namespace {
        struct F{ gzFile f=0; F(); ~F(); };
        }
        F::F(){}
        F::~F() { gzclose(f); }
        int main(){ F f; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: zlib|-lz
