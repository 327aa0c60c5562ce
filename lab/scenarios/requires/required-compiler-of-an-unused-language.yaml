about: project() enables C by default. The old C compiler compiles nothing, and the C++ compiler is new enough.
needs:
- gcc-13
cases:
  only-cxx-is-chosen:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p VERSION 1.0)
        set(CMAKE_CXX_STANDARD 20)
        add_executable(app main.cpp)
      preflight.yaml: |
        requires:
          - {tool: gcc, version: ">=13", why: We use std::format.}
      main.cpp: |
        #include <format>
        int main() { return std::format("{}", 1).size() != 1; }
    env:
      CXX: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
