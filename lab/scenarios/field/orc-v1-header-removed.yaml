about: A Fortran compiler's JIT includes a header of the first ORC interface and accepts any LLVM. That header left LLVM in
  release 12, and the one installed is newer. https://github.com/lfortran/lfortran/issues/356
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(fortis C CXX)
    set(CMAKE_CXX_STANDARD 17)
    set(WITH_LLVM no CACHE BOOL "Build the LLVM back end")
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_library(fortis_lib STATIC parser.cpp)
    if(WITH_LLVM)
      find_package(LLVM REQUIRED)
      llvm_map_components_to_libnames(llvm_libs core orcjit)
      target_sources(fortis_lib PRIVATE codegen/evaluator.cpp)
      set_source_files_properties(codegen/evaluator.cpp PROPERTIES COMPILE_FLAGS -fno-rtti)
      target_include_directories(fortis_lib PRIVATE ${LLVM_INCLUDE_DIRS})
      target_link_libraries(fortis_lib ${llvm_libs})
    endif()
  src/parser.cpp: |
    int parse() { return 0; }
  src/codegen/evaluator.cpp: |
    #include "SessionJIT.h"
    void* evaluate() { return jit_context(); }
  src/codegen/SessionJIT.h: |
    #pragma once
    #include <llvm/Config/llvm-config.h>
    #include "llvm/ExecutionEngine/Orc/LambdaResolver.h"
    #include <llvm-c/Core.h>
    inline void* jit_context() { return LLVMContextCreate(); }
cases:
  llvm-14:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DWITH_LLVM=yes
    then: cmake --build build
    expect: block
    symptom: 'LambdaResolver\.h: No such file'
    names: LambdaResolver|LLVM.*(too new|removed)
  include-guarded-by-version:
    files:
      src/codegen/SessionJIT.h: |
        #pragma once
        #include <llvm/Config/llvm-config.h>
        #if LLVM_VERSION_MAJOR < 12
        #include "llvm/ExecutionEngine/Orc/LambdaResolver.h"
        #endif
        #include <llvm-c/Core.h>
        inline void* jit_context() { return LLVMContextCreate(); }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DWITH_LLVM=yes
    then: cmake --build build
    expect: pass
  back-end-off:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DWITH_LLVM=no
    then: cmake --build build
    expect: pass
