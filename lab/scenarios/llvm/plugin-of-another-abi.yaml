about: A pass plugin is compiled with the old std::string, and LLVM with the new one.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(toolchain_checks C CXX)
    find_program(LLVM_CONFIG llvm-config-14 REQUIRED)
    execute_process(COMMAND ${LLVM_CONFIG} --cxxflags OUTPUT_VARIABLE llvm_flags OUTPUT_STRIP_TRAILING_WHITESPACE)
    separate_arguments(llvm_flags)
    add_library(Trace MODULE pass.cpp)
    target_compile_options(Trace PRIVATE ${llvm_flags})
  pass.cpp: |
    #include "llvm/IR/Function.h"
    #include "llvm/Pass.h"
    namespace {
    struct Trace : llvm::FunctionPass {
      static char ID;
      Trace() : FunctionPass(ID) {}
      bool runOnFunction(llvm::Function& f) override { return f.empty(); }
    };
    }
    char Trace::ID = 0;
    static llvm::RegisterPass<Trace> entry("memtrace", "Trace memory accesses");
cases:
  legacy-pass:
    env:
      CXXFLAGS: -D_GLIBCXX_USE_CXX11_ABI=0
    command: cmake -S . -B build
    then: cmake --build build && opt-14 -load build/libTrace.so -help | grep "Trace memory accesses"
    expect: block
    symptom: undefined symbol
    names: CXX11_ABI
  same-abi:
    env:
      CXXFLAGS: -D_GLIBCXX_USE_CXX11_ABI=1
    command: cmake -S . -B build
    then: cmake --build build && opt-14 -load build/libTrace.so -help | grep "Trace memory accesses"
    expect: pass
  no-plugin:
    files:
      pass.cpp: |
        #include <llvm-c/Core.h>
        extern "C" void *context() { return LLVMContextCreate(); }
    env:
      CXXFLAGS: -D_GLIBCXX_USE_CXX11_ABI=0
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  unused-beside-a-program:
    files:
      main.cpp: |
        int main() { return 0; }
    setup: |
      echo 'add_executable(app main.cpp)' >> CMakeLists.txt
    env:
      CXXFLAGS: -D_GLIBCXX_USE_CXX11_ABI=0
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  loaded-beside-a-program:
    files:
      main.cpp: |
        int main() { return 0; }
      empty.ll: |
        define void @f() { ret void }
    setup: |
      echo 'add_executable(app main.cpp)' >> CMakeLists.txt
      echo 'add_custom_target(traced ALL opt-14 -enable-new-pm=0 -load $<TARGET_FILE:Trace> -memtrace ${PROJECT_SOURCE_DIR}/empty.ll -o traced.bc)' >> CMakeLists.txt
    env:
      CXXFLAGS: -D_GLIBCXX_USE_CXX11_ABI=0
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined symbol
    names: CXX11_ABI
