about: The lifter accepts any LLVM but includes a legacy pass manager header that the chosen release has removed (here one
  that went between 14 and 16; in the report PassManagerBuilder.h on 18). https://github.com/JonathanSalwan/Triton/issues/1347
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(symlift C CXX)
    set(CMAKE_CXX_STANDARD 17)
    option(LLVM_INTERFACE "Lift expressions to LLVM IR" OFF)
    if(LLVM_INTERFACE)
      find_package(LLVM REQUIRED CONFIG)
      message(STATUS "Lifting with LLVM ${LLVM_PACKAGE_VERSION}")
      include_directories(${LLVM_INCLUDE_DIRS})
      set(LLVM_LIBRARIES LLVM)
    endif()
    add_subdirectory(src)
  src/CMakeLists.txt: |
    set(SOURCES ast/node.cpp)
    if(LLVM_INTERFACE)
      list(APPEND SOURCES ast/llvm/toLLVM.cpp)
    endif()
    add_library(symlift SHARED ${SOURCES})
    target_include_directories(symlift PUBLIC includes)
    target_link_libraries(symlift PUBLIC ${LLVM_LIBRARIES})
  src/ast/node.cpp: |
    int depth() { return 1; }
  src/includes/symlift/toLLVM.hpp: |
    #pragma once
    #include <llvm/Transforms/Coroutines.h>
    llvm::Pass* early_pass();
  src/ast/llvm/toLLVM.cpp: |
    #include <symlift/toLLVM.hpp>
    llvm::Pass* early_pass() { return llvm::createCoroEarlyLegacyPass(); }
cases:
  llvm-16:
    command: cmake -S . -B build -DLLVM_INTERFACE=ON -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: 'Coroutines\.h: No such file'
    names: Coroutines\.h|LLVM.? ?1[456]|llvm-1[46]
  llvm-14:
    command: cmake -S . -B build -DLLVM_INTERFACE=ON -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  interface-off:
    command: cmake -S . -B build -DLLVM_INTERFACE=OFF -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: pass
