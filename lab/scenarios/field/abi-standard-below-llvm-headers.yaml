about: The project pins a C++ standard, and a newer LLVM needs the next one in its headers. The report had 11 and 14; here
  they are 14 and 17. https://github.com/halide/Halide/issues/4187
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(pipelang C CXX)
    find_package(LLVM REQUIRED CONFIG)
    set(CMAKE_CXX_STANDARD 14)
    set(CMAKE_CXX_STANDARD_REQUIRED ON)
    set(CMAKE_CXX_EXTENSIONS OFF)
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_library(pipelang STATIC CodeGen.cpp)
    target_include_directories(pipelang SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_compile_definitions(pipelang PRIVATE LLVM_VERSION=${LLVM_VERSION_MAJOR}${LLVM_VERSION_MINOR})
  src/LLVM_Includes.h: |
    #pragma once
    #include <llvm/ADT/StringRef.h>
  src/CodeGen.cpp: |
    #include "LLVM_Includes.h"
    bool is_entry(const char* n) { return llvm::StringRef(n) == "main"; }
cases:
  fails:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: is not a member of .std|only available from C\+\+17
    names: CXX_STANDARD|C\+\+ ?1[47]|standard
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(pipelang C CXX)
        find_package(LLVM REQUIRED CONFIG)
        set(CMAKE_CXX_STANDARD 17)
        set(CMAKE_CXX_STANDARD_REQUIRED ON)
        set(CMAKE_CXX_EXTENSIONS OFF)
        add_subdirectory(src)
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  near-miss-older-llvm:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
