about: Two sources of a unity build define overloads whose last parameter has no name.
needs: []
cases:
  unity-const-unnamed-second:
    files:
      a.cpp: |
        #include "h.h"
        int f(int a, const Aa){return 1;}
      b.cpp: |
        #include "h.h"
        int f(int a, const Bb){return 1;}
      h.h: |
        #pragma once
        struct Aa{};struct Bb{};
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        set(CMAKE_UNITY_BUILD ON)
        add_library(a a.cpp b.cpp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  unity-tuple-middle:
    files:
      a.cpp: |
        #include "h.h"
        int f(std::tuple<int, const Aa, std::vector<int>> v){return 1;}
      b.cpp: |
        #include "h.h"
        int f(std::tuple<int, const Bb, std::vector<int>> v){return 1;}
      h.h: |
        #pragma once
        #include <tuple>
        #include <vector>
        struct Aa{};struct Bb{};
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        set(CMAKE_UNITY_BUILD ON)
        add_library(a a.cpp b.cpp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  complex:
    command: cmake -S . -B build
    then: cmake --build build
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 14)
        set(CMAKE_UNITY_BUILD ON)
        add_executable(app a.cpp b.cpp)
      h.h: |
        #pragma once
        #include <vector>
        #include <array>
        struct A{}; struct B{};
      a.cpp: |
        #include "h.h"
        int f(float) { return 0; }
      b.cpp: |
        #include "h.h"
        int f(float _Complex) { return 1; }
        int main() { return 0; }
    expect: pass
  register:
    command: cmake -S . -B build
    then: cmake --build build
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 14)
        set(CMAKE_UNITY_BUILD ON)
        add_executable(app a.cpp b.cpp)
      h.h: |
        #pragma once
        #include <vector>
        #include <array>
        struct A{}; struct B{};
      a.cpp: |
        #include "h.h"
        int f(register A) { return 0; }
      b.cpp: |
        #include "h.h"
        int f(register B) { return 1; }
        int main() { return 0; }
    expect: pass
