about: A precompiled header is named by a path from the folder of the command, and is not there.
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(editor CXX)
    add_executable(editor main.cpp)
    target_include_directories(editor PRIVATE src)
    if(HEADER)
      target_precompile_headers(editor PRIVATE ${HEADER})
    endif()
    add_subdirectory(src)
  src/CMakeLists.txt: ""
  src/pch.h: |
    #include <cstdio>
  main.cpp: |
    int main() { return 0; }
cases:
  only-on-the-include-path:
    command: cmake -S . -B build -DHEADER=pch.h
    then: cmake --build build
    expect: block
    symptom: pch.h. No such file
    names: pch.h
  fixed:
    command: cmake -S . -B build -DHEADER=src/pch.h
    then: cmake --build build
    expect: pass
  searched-for:
    command: cmake -S . -B build '-DHEADER="pch.h"'
    then: cmake --build build
    expect: pass
  named-in-its-own-folder:
    files:
      src/CMakeLists.txt: |
        target_precompile_headers(editor PRIVATE pch.h)
        add_executable(twin ../main.cpp)
        target_precompile_headers(twin REUSE_FROM editor)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
