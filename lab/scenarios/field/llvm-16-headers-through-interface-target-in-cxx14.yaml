about: The project is C++14 and reaches the support headers of LLVM through an interface target and a header of
  its own. LLVM 16 needs C++17. https://github.com/chapel-lang/chapel/pull/22260
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(front LANGUAGES C CXX)
    set(CMAKE_CXX_STANDARD 14)
    find_package(LLVM REQUIRED CONFIG)
    add_library(llvm_headers INTERFACE)
    target_include_directories(llvm_headers SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
    add_subdirectory(util)
  util/CMakeLists.txt: |
    add_library(util STATIC name.cpp)
    target_link_libraries(util PUBLIC llvm_headers)
  util/name.h: |
    #pragma once
    #include "llvm/ADT/StringRef.h"
  util/name.cpp: |
    #include "name.h"
    unsigned length(llvm::StringRef s) { return s.size(); }
cases:
  llvm-16:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: llvm/ADT/.*error
    names: '17'
  llvm-14:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  raised-by-a-feature:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(front LANGUAGES C CXX)
        set(CMAKE_CXX_STANDARD 14)
        find_package(LLVM REQUIRED CONFIG)
        add_library(llvm_headers INTERFACE)
        target_include_directories(llvm_headers SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
        target_compile_features(llvm_headers INTERFACE $<$<VERSION_GREATER_EQUAL:${LLVM_VERSION_MAJOR},16>:cxx_std_17>)
        add_subdirectory(util)
    then: cmake --build build
    expect: pass
