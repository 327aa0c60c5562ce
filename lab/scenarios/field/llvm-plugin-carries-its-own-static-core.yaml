about: A pass plugin links LLVM's static core library. When opt loads it, the second copy registers the same command-line
  options again and opt aborts. https://github.com/CHIP-SPV/chipStar/issues/102
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(lowering C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    add_subdirectory(passes)
    add_custom_command(OUTPUT builtins.bc
      COMMAND ${LLVM_TOOLS_BINARY_DIR}/opt -load-pass-plugin $<TARGET_FILE:LowerPasses> -passes=verify
              ${PROJECT_SOURCE_DIR}/runtime/builtins.ll -o builtins.bc
      DEPENDS LowerPasses runtime/builtins.ll VERBATIM)
    add_custom_target(runtime ALL DEPENDS builtins.bc)
  passes/CMakeLists.txt: |
    add_library(LowerPasses MODULE plugin.cpp)
    target_include_directories(LowerPasses SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_compile_options(LowerPasses PRIVATE -fno-rtti)
    llvm_map_components_to_libnames(needed core)
    target_link_libraries(LowerPasses PRIVATE ${needed})
  passes/plugin.cpp: |
    #include <llvm-c/Core.h>
    #include <llvm/Passes/PassPlugin.h>
    static void attach(llvm::PassBuilder&) { LLVMDisposeModule(LLVMModuleCreateWithName("scratch")); }
    extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
      return {LLVM_PLUGIN_API_VERSION, "lowering", "1", attach};
    }
  runtime/builtins.ll: |
    define i32 @lane() {
      ret i32 0
    }
cases:
  static-core:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: registered more than once
    names: (?i)LLVMCore|static|twice|more than once|two copies|second copy
  nothing-linked:
    files:
      passes/CMakeLists.txt: |
        add_library(LowerPasses MODULE plugin.cpp)
        target_include_directories(LowerPasses SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
        target_compile_options(LowerPasses PRIVATE -fno-rtti)
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  shared-llvm-when-there-is-one:
    files:
      passes/CMakeLists.txt: |
        add_library(LowerPasses MODULE plugin.cpp)
        target_include_directories(LowerPasses SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
        target_compile_options(LowerPasses PRIVATE -fno-rtti)
        if(LLVM_LINK_LLVM_DYLIB)
          set(needed LLVM)
        else()
          llvm_map_components_to_libnames(needed core)
        endif()
        target_link_libraries(LowerPasses PRIVATE ${needed})
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
