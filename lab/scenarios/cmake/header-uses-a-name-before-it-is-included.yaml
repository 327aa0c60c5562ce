about: A header uses uint32_t without <cstdint>, which the source includes only afterwards.
needs:
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
  config.h: |
    #pragma once
    #include <memory>
    #include <string>
    struct Config { std::string name; uint32_t threads; };
  detail.h: |
    #include <cstdint>
  main.cpp: |
    #include "config.h"
    #include "detail.h"
    int main() {}
cases:
  included-too-late:
    env:
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: uint32_t. does not name a type
    names: uint32_t
  included-before:
    files:
      main.cpp: |
        #include "detail.h"
        #include "config.h"
        int main() {}
    env:
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  older-library-brings-it:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  function-found-when-instantiated:
    files:
      config.h: |
        #pragma once
        template <class T> int shut(T file) { return fclose(file); }
      detail.h: |
        #include <stdio.h>
      main.cpp: |
        #include "config.h"
        #include "detail.h"
        int main() { return shut(stdin); }
    env:
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
