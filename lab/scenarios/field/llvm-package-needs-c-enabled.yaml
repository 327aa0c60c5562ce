about: >
  LLVMConfig.cmake looks for libffi and terminfo with C compile checks, and the project enables only C++.
  After https://github.com/llvm/llvm-project/issues/53950
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(slicer LANGUAGES CXX)
    include(cmake/llvm.cmake)
    add_library(slicer MODULE slicer.cpp)
    target_include_directories(slicer SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
  cmake/llvm.cmake: |
    find_package(LLVM CONFIG REQUIRED)
    message(STATUS "LLVM ${LLVM_PACKAGE_VERSION}")
  slicer.cpp: |
    #include <llvm/Config/llvm-config.h>
    int major_version() { return LLVM_VERSION_MAJOR; }
cases:
  only-cxx:
    command: &configure cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: needs to be enabled before use|Unknown extension ".c"
    names: enable|LANGUAGES
  c-enabled-first:
    files:
      cmake/llvm.cmake: |
        enable_language(C)
        find_package(LLVM CONFIG REQUIRED)
    command: *configure
    then: cmake --build build
    expect: pass
