about: The project checks only a minimum LLVM version and includes a header that newer releases dropped. The report has Support/Host.h
  in 18; here it is a header that 16 dropped. https://github.com/esbmc/esbmc/issues/1805
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(checker C CXX)
    set(CMAKE_CXX_STANDARD 17)
    include(scripts/cmake/LocateLLVM.cmake)
    add_subdirectory(src/frontend)
  scripts/cmake/LocateLLVM.cmake: |
    find_package(LLVM REQUIRED CONFIG)
    if(LLVM_VERSION_MAJOR LESS 11)
      message(FATAL_ERROR "LLVM ${LLVM_PACKAGE_VERSION} is too old")
    endif()
  src/frontend/CMakeLists.txt: |
    add_library(frontend_ast build_ast.cpp)
    target_include_directories(frontend_ast SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
  src/frontend/build_ast.cpp: |
    #include <llvm/Config/llvm-config.h>
    #include <llvm/Analysis/CFLAliasAnalysisUtils.h>
    int llvm_major() { return LLVM_VERSION_MAJOR; }
cases:
  llvm-16:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: 'CFLAliasAnalysisUtils.h: No such file'
    names: CFLAliasAnalysisUtils
  fixed:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  include-behind-version-test:
    files:
      src/frontend/build_ast.cpp: |
        #include <llvm/Config/llvm-config.h>
        #if LLVM_VERSION_MAJOR < 16
        #include <llvm/Analysis/CFLAliasAnalysisUtils.h>
        #endif
        int llvm_major() { return LLVM_VERSION_MAJOR; }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: pass
