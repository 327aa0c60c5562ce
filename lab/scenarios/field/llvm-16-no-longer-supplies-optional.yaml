about: The project accepts any LLVM, but its JIT header counts on llvm::Optional arriving through other headers, which ended with LLVM
  16. https://github.com/lcompilers/lpython/issues/2462
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(snakec C CXX)
    set(CMAKE_CXX_STANDARD 17)
    set(WITH_LLVM no CACHE BOOL "LLVM backend")
    if(WITH_LLVM)
      find_package(LLVM REQUIRED)
      message(STATUS "LLVM ${LLVM_PACKAGE_VERSION}")
      add_library(dep::llvm INTERFACE IMPORTED)
      set_property(TARGET dep::llvm PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${LLVM_INCLUDE_DIRS})
      set_property(TARGET dep::llvm PROPERTY INTERFACE_LINK_LIBRARIES LLVM)
    endif()
    add_subdirectory(src)
  src/CMakeLists.txt: |
    set(SRC tree.cpp)
    if(WITH_LLVM)
      list(APPEND SRC codegen/evaluator.cpp)
    endif()
    add_library(middle STATIC ${SRC})
    if(WITH_LLVM)
      target_link_libraries(middle dep::llvm)
    endif()
  src/tree.cpp: |
    int depth() { return 0; }
  src/codegen/jit.h: |
    #pragma once
    #include <llvm/Support/CodeGen.h>
    #include <llvm/Support/Host.h>
    #include <llvm/ADT/StringRef.h>
    #include <llvm/ADT/ArrayRef.h>

    inline bool has_reloc_model() {
      auto model = llvm::Optional<llvm::Reloc::Model>();
      return static_cast<bool>(model);
    }
  src/codegen/evaluator.cpp: |
    #include "jit.h"
    bool relocatable() { return has_reloc_model(); }
cases:
  llvm-16:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm -DWITH_LLVM=yes
    then: cmake --build build
    expect: block
    symptom: Optional. is not a member of .llvm
    names: Optional|LLVM.{0,12}1[456]
  ported:
    files:
      src/codegen/jit.h: |
        #pragma once
        #include <optional>
        #include <llvm/Config/llvm-config.h>
        #include <llvm/Support/CodeGen.h>
        #include <llvm/Support/Host.h>
        #include <llvm/ADT/StringRef.h>
        #include <llvm/ADT/ArrayRef.h>

        inline bool has_reloc_model() {
        #if LLVM_VERSION_MAJOR >= 16
          auto model = std::optional<llvm::Reloc::Model>();
        #else
          auto model = llvm::Optional<llvm::Reloc::Model>();
        #endif
          return static_cast<bool>(model);
        }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm -DWITH_LLVM=yes
    then: cmake --build build
    expect: pass
  llvm-14:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DWITH_LLVM=yes
    then: cmake --build build
    expect: pass
