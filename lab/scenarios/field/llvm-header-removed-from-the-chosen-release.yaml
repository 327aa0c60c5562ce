about: The project takes any LLVM that llvm-config describes, but one of its headers includes a file that newer releases no longer ship
  (another removed header stands in for TimeValue.h). https://github.com/klee/klee/issues/807
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(symex CXX C)
    set(CMAKE_CXX_STANDARD 17)
    include(${CMAKE_SOURCE_DIR}/cmake/find_llvm.cmake)
    include_directories(include)
    function(symex_add_component name)
      add_library(${name} ${ARGN})
      target_include_directories(${name} SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
    endfunction()
    add_subdirectory(lib/Support)
  cmake/find_llvm.cmake: |
    find_program(LLVM_CONFIG_BINARY NAMES llvm-config)
    function(_ask_llvm_config result)
      execute_process(COMMAND "${LLVM_CONFIG_BINARY}" ${ARGN} OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE)
      set(${result} "${answer}" PARENT_SCOPE)
    endfunction()
    _ask_llvm_config(LLVM_PACKAGE_VERSION --version)
    _ask_llvm_config(LLVM_INCLUDE_DIRS --includedir)
    message(STATUS "LLVM ${LLVM_PACKAGE_VERSION}")
  lib/Support/CMakeLists.txt: |
    symex_add_component(symexSupport Passes.cpp)
  lib/Support/Passes.cpp: |
    #include "symex/Support/Passes.h"
    int pass_count() { return 2; }
  include/symex/Support/Passes.h: |
    #pragma once
    #include "llvm/Transforms/Coroutines.h"
    int pass_count();
cases:
  too-new:
    command: cmake -S . -B build -DLLVM_CONFIG_BINARY=/usr/bin/llvm-config-16
    then: cmake --build build
    expect: block
    symptom: 'llvm/Transforms/Coroutines.h: No such file'
    names: Coroutines\.h|LLVM.{0,20}1[456]
  supported-release:
    command: cmake -S . -B build -DLLVM_CONFIG_BINARY=/usr/bin/llvm-config-14
    then: cmake --build build
    expect: pass
  include-guarded-by-version:
    files:
      include/symex/Support/Passes.h: |
        #pragma once
        #include "llvm/Config/llvm-config.h"
        #if LLVM_VERSION_MAJOR < 15
        #include "llvm/Transforms/Coroutines.h"
        #endif
        int pass_count();
    command: cmake -S . -B build -DLLVM_CONFIG_BINARY=/usr/bin/llvm-config-16
    then: cmake --build build
    expect: pass
