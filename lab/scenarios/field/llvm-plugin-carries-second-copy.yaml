about: A pass plugin links LLVM's static components and is loaded into an opt that already has them, so the options register twice.
  https://github.com/llvm/llvm-project/issues/61147
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(namepass C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
    add_definitions(${LLVM_DEFINITIONS})
    add_library(NamePass MODULE pass.cpp)
    llvm_map_components_to_libnames(llvm_libs core support)
    target_link_libraries(NamePass PRIVATE ${llvm_libs})
  sample.ll: |
    define i32 @main() {
      ret i32 0
    }
  pass.cpp: |
    #include "llvm/IR/Module.h"
    #include "llvm/IR/Verifier.h"
    #include "llvm/Passes/PassPlugin.h"
    #include "llvm/Support/raw_ostream.h"

    bool report(llvm::Module& m) {
      m.print(llvm::errs(), nullptr);
      return llvm::verifyModule(m, &llvm::errs());
    }

    extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
      return {LLVM_PLUGIN_API_VERSION, "NamePass", "1", [](llvm::PassBuilder&) {}};
    }
cases:
  static-components:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && /usr/lib/llvm-14/bin/opt -load-pass-plugin=build/libNamePass.so -passes=verify -disable-output sample.ll
    expect: block
    symptom: registered more than once|already exists
    names: static|twice|more than once|second cop|two cop|libLLVM|LLVMCore|LLVMSupport|llvm_libs
  nothing-linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(namepass C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
        add_definitions(${LLVM_DEFINITIONS})
        add_library(NamePass MODULE pass.cpp)
        llvm_map_components_to_libnames(llvm_libs core support)
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && /usr/lib/llvm-14/bin/opt -load-pass-plugin=build/libNamePass.so -passes=verify -disable-output sample.ll
    expect: pass
  same-shared-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(namepass C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
        add_definitions(${LLVM_DEFINITIONS})
        add_library(NamePass MODULE pass.cpp)
        llvm_map_components_to_libnames(llvm_libs core support)
        target_link_libraries(NamePass PRIVATE LLVM)
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && /usr/lib/llvm-14/bin/opt -load-pass-plugin=build/libNamePass.so -passes=verify -disable-output sample.ll
    expect: pass
