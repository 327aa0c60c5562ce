about: The JIT accepts any LLVM at configure time, but uses an IRBuilder call that LLVM 14, the one selected, does not have
  yet. https://github.com/eunomia-bpf/bpftime/issues/188
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(bytevm C CXX)
    set(CMAKE_CXX_STANDARD 17)
    option(VM_LLVM_JIT "Build the LLVM JIT" ON)
    if(VM_LLVM_JIT)
      add_subdirectory(jit)
    endif()
  jit/CMakeLists.txt: |
    find_package(LLVM REQUIRED CONFIG)
    message(STATUS "JIT uses LLVM ${LLVM_PACKAGE_VERSION}")
    add_library(vm_jit STATIC emit.cpp)
    target_include_directories(vm_jit SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(vm_jit PUBLIC LLVM)
  jit/emit.cpp: |
    #include <llvm/IR/IRBuilder.h>
    llvm::Type* address_type(llvm::IRBuilder<>& builder) {
      return builder.getPtrTy();
    }
cases:
  llvm-14:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: no member named .getPtrTy
    names: getPtrTy|LLVM.?1[456]|llvm-1[456]|[Oo]paque
  llvm-16:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  llvm-14-with-version-guard:
    files:
      jit/emit.cpp: |
        #include <llvm/Config/llvm-config.h>
        #include <llvm/IR/IRBuilder.h>
        llvm::Type* address_type(llvm::IRBuilder<>& builder) {
        #if LLVM_VERSION_MAJOR >= 15
          return builder.getPtrTy();
        #else
          return builder.getInt8PtrTy();
        #endif
        }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
