about: A program with precompiled headers calls a library that it does not link.
needs:
- debian
files:
  main.cpp: |
    #include <zlib.h>
    int main() { return !zlibVersion(); }
cases:
  not-linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(demo main.cpp)
        target_precompile_headers(demo PRIVATE <vector> common.h)
      common.h: |
        #include <cstdio>
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: zlibVersion
  linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(demo main.cpp)
        target_precompile_headers(demo PRIVATE <vector> common.h)
        target_link_libraries(demo z)
      common.h: |
        #include <cstdio>
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  header-defines-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(demo main.cpp)
        target_precompile_headers(demo PRIVATE <vector> common.h)
      common.h: |
        extern "C" inline const char* zlibVersion() { return "1"; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  header-makes-it-a-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(demo main.cpp)
        target_precompile_headers(demo PRIVATE <vector> common.h)
      common.h: |
        #include <zlib.h>
        #define zlibVersion() ZLIB_VERSION
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
