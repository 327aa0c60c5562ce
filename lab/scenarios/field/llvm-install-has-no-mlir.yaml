about: The front end looks for MLIR beside LLVM, and that LLVM was installed without it. After https://github.com/flang-compiler/f18/pull/1090
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(frontend C CXX)
    option(WITH_LOWERING "Lower to MLIR" ON)
    find_package(LLVM REQUIRED CONFIG)
    list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})
    include(AddLLVM)
    if(WITH_LOWERING)
      find_package(MLIR REQUIRED CONFIG HINTS ${LLVM_LIBRARY_DIR}/cmake/mlir)
      include_directories(SYSTEM ${MLIR_INCLUDE_DIRS})
    endif()
    add_subdirectory(lib)
  lib/CMakeLists.txt: |
    add_library(parser STATIC parser.cpp)
    target_include_directories(parser SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
  lib/parser.cpp: |
    #include <llvm/Config/llvm-config.h>
    int backend_release() { return LLVM_VERSION_MAJOR; }
cases:
  no-mlir:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm -DMLIR_DIR=/usr/lib/llvm-16/lib/cmake/mlir
    then: cmake --build build
    expect: block
    symptom: provided by "MLIR"
    names: MLIR
  separate-mlir:
    files:
      mlir/lib/cmake/mlir/MLIRConfig.cmake: |
        get_filename_component(MLIR_INCLUDE_DIRS "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
      mlir/include/mlir/Version.h: |
        #define MLIR_MAJOR 16
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm -DMLIR_DIR=$PROJECT/mlir/lib/cmake/mlir
    then: cmake --build build
    expect: pass
  parser-only:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm -DWITH_LOWERING=OFF
    then: cmake --build build
    expect: pass
