about: >
  A decompiler asks for any LLVM. Two releases are installed, the newer one comes first on PATH, and
  it no longer has a method that the decompiler calls.
  https://github.com/staticafi/llvm2c/issues/49
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(ir2c C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    message(STATUS "Found LLVM ${LLVM_PACKAGE_VERSION}")
    if(LLVM_PACKAGE_VERSION VERSION_LESS 5)
      message(FATAL_ERROR "LLVM 5 or later is needed")
    endif()
    include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
    add_subdirectory(types)
    add_executable(ir2c main.cpp)
    target_link_libraries(ir2c PRIVATE types LLVM)
  types/CMakeLists.txt: |
    add_library(types OBJECT Pointer.cpp)
  types/Pointer.cpp: |
    #include <llvm/IR/DerivedTypes.h>
    bool points_to_function(llvm::PointerType* type) { return type->getElementType()->isFunctionTy(); }
  main.cpp: |
    #include <llvm-c/Core.h>
    int main() { LLVMContextDispose(LLVMContextCreate()); }
cases:
  newer-release-found:
    env: &env {PATH: "/usr/lib/llvm-16/bin:$PATH"}
    command: cmake -S . -B build
    then: &run cmake --build build && build/ir2c
    expect: block
    symptom: has no member named .getElementType
    names: (?i)getElementType|LLVM[ -]?1[46]|LLVM_DIR
  older-release-named:
    env: *env
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: *run
    expect: pass
  call-is-guarded-by-version:
    env: *env
    files:
      types/Pointer.cpp: |
        #include <llvm/Config/llvm-config.h>
        #include <llvm/IR/DerivedTypes.h>
        bool points_to_function(llvm::PointerType* type) {
        #if LLVM_VERSION_MAJOR < 15
          return type->getElementType()->isFunctionTy();
        #else
          return !type->isOpaque() && type->getNonOpaquePointerElementType()->isFunctionTy();
        #endif
        }
    command: cmake -S . -B build
    then: *run
    expect: pass
