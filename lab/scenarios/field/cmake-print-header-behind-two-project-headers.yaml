about: An object library reaches <print> through two headers of the project, and the compiler knows C++23 but its
  library lacks that header. https://github.com/finos/opengris-scaler/issues/311
needs:
- gcc-13
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(mq LANGUAGES CXX)
    set(CMAKE_CXX_STANDARD 23)
    add_subdirectory(io)
  io/CMakeLists.txt: |
    file(GLOB sources *.cpp)
    add_library(objs OBJECT ${sources})
    target_include_directories(objs PRIVATE ${PROJECT_SOURCE_DIR})
  io/tcp.cpp: |
    #include "io/settings.h"
    int port() { return 1; }
  io/settings.h: |
    #ifndef IO_SETTINGS_H
    #define IO_SETTINGS_H
    #include "io/report.h"
    #endif
  io/report.h: |
    #pragma once
    #include <print>
cases:
  gcc-13:
    command: cmake -S . -B build
    env:
      CXX: $LAB/gcc-13/bin/g++
    then: cmake --build build
    expect: block
    symptom: 'print: No such file'
    names: print
  gcc-15:
    command: cmake -S . -B build
    env:
      CXX: $LAB/gcc-15/bin/g++
    then: cmake --build build
    expect: pass
  has-include:
    command: cmake -S . -B build
    files:
      io/report.h: |
        #pragma once
        #if __has_include(<print>)
        #include <print>
        #else
        #include <cstdio>
        #endif
    env:
      CXX: $LAB/gcc-13/bin/g++
    then: cmake --build build
    expect: pass
