about: A pass is built against one LLVM and loaded into whichever clang comes first on PATH, which belongs to another release. https://github.com/thu-pacman/Spindle/issues/2
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(memtrace C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    include_directories(${LLVM_INCLUDE_DIRS})
    add_library(TracePass MODULE pass.cpp)
    set_target_properties(TracePass PROPERTIES COMPILE_FLAGS -fno-rtti)
    find_program(CLANG clang REQUIRED)
    add_custom_command(OUTPUT loop.o
      COMMAND ${CLANG} -Xclang -load -Xclang $<TARGET_FILE:TracePass> -O2 -c ${CMAKE_SOURCE_DIR}/test/loop.c -o loop.o
      DEPENDS TracePass test/loop.c)
    add_custom_target(sample ALL DEPENDS loop.o)
  pass.cpp: |
    #include "llvm/IR/LegacyPassManager.h"
    #include "llvm/Transforms/IPO/PassManagerBuilder.h"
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
    static llvm::RegisterStandardPasses hook(llvm::PassManagerBuilder::EP_OptimizerLast,
        [](const llvm::PassManagerBuilder&, llvm::legacy::PassManagerBase& pm) { pm.add(new Trace); });
  test/loop.c: |
    int sum(int *v, int n) { int s = 0; while (n--) s += v[n]; return s; }
cases:
  other-clang:
    env:
      PATH: /usr/lib/llvm-19/bin:$PATH
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: 'libTracePass.so: undefined symbol'
    names: 14.*19|19.*14|plugin|(same|different|other).{0,20}(version|release)
  same-clang:
    env:
      PATH: /usr/lib/llvm-14/bin:$PATH
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  other-on-path-but-named:
    env:
      PATH: /usr/lib/llvm-19/bin:$PATH
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DCLANG=/usr/bin/clang-14
    then: cmake --build build
    expect: pass
