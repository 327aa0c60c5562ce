about: A tutorial pass is declared with a helper that AddLLVM.cmake lost in LLVM 8. https://github.com/quarkslab/llvm-dev-meeting-tutorial-2015/issues/5
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(obfuscation_course C CXX)
    set(CMAKE_CXX_STANDARD 17)
    set(LLVM_ROOT "" CACHE PATH "Where LLVM is installed")
    find_package(LLVM REQUIRED CONFIG PATHS ${LLVM_ROOT} NO_DEFAULT_PATH)
    list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})
    include(HandleLLVMOptions)
    include(AddLLVM)
    include_directories(${LLVM_INCLUDE_DIRS})
    add_subdirectory(Mix)
  Mix/CMakeLists.txt: |
    add_llvm_loadable_module(LLVMMix Mix.cpp)
  Mix/Mix.cpp: |
    #include "llvm/ADT/StringRef.h"
    llvm::StringRef mixPassName() { return "mix"; }
cases:
  removed-helper:
    command: cmake -S . -B build -DLLVM_ROOT=/usr/lib/llvm-14
    then: cmake --build build
    expect: block
    symptom: Unknown CMake command "add_llvm_loadable_module"
    names: add_llvm_loadable_module|add_llvm_library
  current-helper:
    files:
      Mix/CMakeLists.txt: |
        add_llvm_library(LLVMMix MODULE Mix.cpp)
    command: cmake -S . -B build -DLLVM_ROOT=/usr/lib/llvm-14
    then: cmake --build build
    expect: pass
  old-helper-only-for-old-releases:
    files:
      Mix/CMakeLists.txt: |
        if(LLVM_VERSION_MAJOR LESS 8)
          add_llvm_loadable_module(LLVMMix Mix.cpp)
        else()
          add_llvm_library(LLVMMix MODULE Mix.cpp)
        endif()
    command: cmake -S . -B build -DLLVM_ROOT=/usr/lib/llvm-14
    then: cmake --build build
    expect: pass
