about: An old project asks llvm-config through exec_program(), and includes a header that later releases lack.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    exec_program(${LLVM_CONFIG} ARGS --includedir OUTPUT_VARIABLE LLVM_INCLUDE_DIR)
    add_library(pass MODULE pass.cpp)
    target_include_directories(pass PRIVATE ${LLVM_INCLUDE_DIR})
  pass.cpp: |
    #include <llvm/Transforms/Coroutines.h>
cases:
  release-without-it:
    command: cmake -S . -B build -DLLVM_CONFIG=/usr/bin/llvm-config-16
    then: cmake --build build
    expect: block
    symptom: 'Coroutines.h: No such file'
    names: release of .*llvm-14
  release-with-it:
    command: cmake -S . -B build -DLLVM_CONFIG=/usr/bin/llvm-config-14
    then: cmake --build build
    expect: pass
  header-of-every-release:
    files:
      pass.cpp: |
        #include <llvm/Config/llvm-config.h>
    command: cmake -S . -B build -DLLVM_CONFIG=/usr/bin/llvm-config-16
    then: cmake --build build
    expect: pass
