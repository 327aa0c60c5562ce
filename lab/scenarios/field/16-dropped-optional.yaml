about: A Fortran compiler accepts whichever LLVM it finds, while its JIT still spells optional values with LLVM's own Optional
  class. The headers of LLVM 16 no longer bring that name in. https://github.com/lfortran/lfortran/issues/1843
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(fcomp C CXX)
    set(CMAKE_CXX_STANDARD 17)
    set(WITH_LLVM no CACHE BOOL "LLVM back end")
    if(WITH_LLVM)
      find_package(LLVM REQUIRED)
      message(STATUS "Back end: LLVM ${LLVM_PACKAGE_VERSION}")
      add_library(codegen STATIC src/codegen/jit.cpp)
      target_include_directories(codegen SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    endif()
  src/codegen/jit.cpp: |
    #include <llvm/Config/llvm-config.h>
    #include <llvm/Support/CodeGen.h>
    #include <llvm/Target/TargetOptions.h>
    #include <llvm/ADT/StringRef.h>
    #include <llvm/Support/Error.h>
    using namespace llvm;
    bool has_relocation_model() {
      Optional<Reloc::Model> model;
      return static_cast<bool>(model);
    }
cases:
  llvm-16:
    command: cmake -S . -B build -DWITH_LLVM=yes -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: Optional. was not declared
    names: (?i)Optional|LLVM\D{0,10}16
  ported:
    files:
      src/codegen/jit.cpp: |
        #include <llvm/Config/llvm-config.h>
        #include <llvm/Support/CodeGen.h>
        #include <llvm/Target/TargetOptions.h>
        #include <llvm/ADT/StringRef.h>
        #include <llvm/Support/Error.h>
        #include <optional>
        using namespace llvm;
        bool has_relocation_model() {
        #if LLVM_VERSION_MAJOR >= 16
          std::optional<Reloc::Model> model;
        #else
          Optional<Reloc::Model> model;
        #endif
          return static_cast<bool>(model);
        }
    command: cmake -S . -B build -DWITH_LLVM=yes -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  llvm-14:
    command: cmake -S . -B build -DWITH_LLVM=yes -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
