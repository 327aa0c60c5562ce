about: A pass plugin links a shared library of the build that holds static components of LLVM.
needs:
- debian
files:
  pass.cpp: |
    #include <llvm/Pass.h>
    void* graph_context();
    namespace {
    struct Slice : llvm::ModulePass {
      static char ID;
      Slice() : ModulePass(ID) {}
      bool runOnModule(llvm::Module&) override { return graph_context() == nullptr; }
    };
    }
    char Slice::ID = 0;
    void* slice_context() { return graph_context(); }
    static llvm::RegisterPass<Slice> entry("slice", "Slices");
  graph.cpp: |
    #include <llvm-c/Core.h>
    void* graph_context() { return LLVMModuleCreateWithName("graph"); }
  empty.ll: |
    define void @f() {
      ret void
    }
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(slicer C CXX)
    find_package(LLVM REQUIRED CONFIG)
    include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
    llvm_map_components_to_libnames(components core support)
    set(GRAPH_LIBS ${components} CACHE STRING "")
    add_library(graph SHARED graph.cpp)
    target_link_libraries(graph PRIVATE ${GRAPH_LIBS})
    add_library(Slice MODULE pass.cpp)
    target_link_libraries(Slice PRIVATE graph)
    add_custom_target(try ALL ${LLVM_TOOLS_BINARY_DIR}/opt -enable-new-pm=0 -load $<TARGET_FILE:Slice> -slice -disable-output ${CMAKE_SOURCE_DIR}/empty.ll)
cases:
  static-components:
    then: cmake --build build
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    expect: block
    symptom: more than once|already exists
    names: another copy
  from-the-tool:
    then: cmake --build build
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DGRAPH_LIBS=
    expect: pass
  shared-llvm:
    then: cmake --build build
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DGRAPH_LIBS=LLVM
    expect: pass
