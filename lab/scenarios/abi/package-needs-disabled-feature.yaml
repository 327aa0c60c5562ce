about: The headers of an installed package throw or use RTTI, which the project turns off. Its own code does neither.
needs: []
files:
  sdk/include/table/table.h: |
    #pragma once
    #include <table/check.h>
  sdk/include/table/check.h: |
    #pragma once
    #include <stdexcept>
    inline void check(bool holds) { if (!holds) throw std::logic_error("no"); }
  sdk/include/table/cast.h: |
    #pragma once
    struct Node { virtual ~Node(); };
    struct Leaf : Node {};
    inline Leaf* leaf(Node* node) { return dynamic_cast<Leaf*>(node); }
  sdk/include/table/lazy.h: |
    #pragma once
    template <class Error> void fail() { throw Error(); }
  sdk/include/table/choice.h: |
    #pragma once
    #if TABLE_MODE(1)
    inline void stop() { throw 1; }
    #endif
setup: |
  mv sdk ~/sdk
cases:
  throws:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo SYSTEM PRIVATE $ENV{HOME}/sdk/include)
        target_compile_options(demo PRIVATE -fno-exceptions)
      demo.cpp: |
        #include <table/table.h>
        int demo() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: exception handling disabled
    names: -fno-exceptions
  casts:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo SYSTEM PRIVATE $ENV{HOME}/sdk/include)
        target_compile_options(demo PRIVATE -fno-rtti)
      demo.cpp: |
        #include <table/lazy.h>
        #include <table/cast.h>
        int demo() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: not permitted with
    names: -fno-rtti
  throws-under-clang:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo PRIVATE $ENV{HOME}/sdk/include)
        target_compile_options(demo PRIVATE -fno-exceptions)
      demo.cpp: |
        #include <table/table.h>
        int demo() { return 0; }
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: exceptions disabled
    names: -fno-exceptions
  turned-on-again:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo SYSTEM PRIVATE $ENV{HOME}/sdk/include)
        target_compile_options(demo PRIVATE -fno-exceptions -fexceptions)
      demo.cpp: |
        #include <table/table.h>
        int demo() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  the-other-feature:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo SYSTEM PRIVATE $ENV{HOME}/sdk/include)
        target_compile_options(demo PRIVATE -fno-rtti)
      demo.cpp: |
        #include <table/table.h>
        int demo() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  clang-spares-a-system-header:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo SYSTEM PRIVATE $ENV{HOME}/sdk/include)
        target_compile_options(demo PRIVATE -fno-exceptions)
      demo.cpp: |
        #include <table/table.h>
        int demo() { return 0; }
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  only-in-a-template:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo SYSTEM PRIVATE $ENV{HOME}/sdk/include)
        target_compile_options(demo PRIVATE -fno-exceptions)
      demo.cpp: |
        #include <table/lazy.h>
        int demo() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  macro-of-the-project-chooses:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo SYSTEM PRIVATE $ENV{HOME}/sdk/include)
        target_compile_options(demo PRIVATE -fno-exceptions)
      demo.cpp: |
        #define TABLE_MODE(x) 0
        #include <table/choice.h>
        int demo() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  project-replaces-the-keyword:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo SYSTEM PRIVATE $ENV{HOME}/sdk/include)
        target_compile_options(demo PRIVATE -fno-exceptions)
      demo.cpp: |
        #include <stdexcept>
        #define throw (void)
        #include <table/table.h>
        int demo() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
