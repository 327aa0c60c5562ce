about: The project wants a Python within a version range, and the distribution's only interpreter is below it. https://github.com/kuzudb/kuzu/issues/2641
needs:
- debian
- python-3.13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.19)
    project(graphdb LANGUAGES CXX)
    find_package(Python3 3.12...4 REQUIRED)
    add_custom_command(OUTPUT keywords.h
      COMMAND ${Python3_EXECUTABLE} ${PROJECT_SOURCE_DIR}/scripts/keywords.py keywords.h
      DEPENDS scripts/keywords.py)
    add_executable(shell shell.cpp ${PROJECT_BINARY_DIR}/keywords.h)
    target_include_directories(shell PRIVATE ${PROJECT_BINARY_DIR})
  scripts/keywords.py: |
    import sys
    open(sys.argv[1], "w").write("constexpr int keywords = 3;\n")
  shell.cpp: |
    #include "keywords.h"
    int main() { return keywords - 3; }
cases:
  system-python:
    env:
      PATH: /usr/bin:/bin
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/shell
    expect: block
    symptom: Wrong version for the interpreter
    names: Python
  fixed:
    env:
      PATH: /usr/bin:/bin
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/python-3.13/bin/python3
    then: cmake --build build -j1 && build/shell
    expect: pass
  range-includes-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(graphdb LANGUAGES CXX)
        find_package(Python3 3.9...4 REQUIRED)
        add_custom_command(OUTPUT keywords.h
          COMMAND ${Python3_EXECUTABLE} ${PROJECT_SOURCE_DIR}/scripts/keywords.py keywords.h
          DEPENDS scripts/keywords.py)
        add_executable(shell shell.cpp ${PROJECT_BINARY_DIR}/keywords.h)
        target_include_directories(shell PRIVATE ${PROJECT_BINARY_DIR})
    env:
      PATH: /usr/bin:/bin
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/shell
    expect: pass
