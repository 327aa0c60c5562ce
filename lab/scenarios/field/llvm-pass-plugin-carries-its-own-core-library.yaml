about: >
  A pass plugin links the static Core and Support components. The clang that loads it already has
  them in libLLVM, so their command line options are registered twice and clang stops.
  https://github.com/eshard/obfuscator-llvm/issues/7
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(scramble C CXX)
    set(CMAKE_CXX_STANDARD 14)
    find_package(LLVM REQUIRED CONFIG)
    include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
    add_subdirectory(plugin)
  plugin/CMakeLists.txt: |
    add_library(Scramble SHARED Plugin.cpp)
    llvm_map_components_to_libnames(llvm_libs core support)
    target_link_libraries(Scramble PRIVATE ${llvm_libs})
  plugin/Plugin.cpp: |
    #include <llvm-c/Core.h>
    #include <llvm/Passes/PassPlugin.h>
    static void attach(llvm::PassBuilder&) {
      LLVMContextRef context = LLVMContextCreate();
      LLVMDisposeModule(LLVMModuleCreateWithNameInContext("keys", context));
      LLVMContextDispose(context);
    }
    extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
      return {LLVM_PLUGIN_API_VERSION, "Scramble", "1", attach};
    }
  sample.c: |
    int main(void) { return 0; }
cases:
  static-components:
    command: &cmd cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: &run cmake --build build && clang-14 -fpass-plugin=build/plugin/libScramble.so -c sample.c -o build/sample.o
    expect: block
    symptom: registered more than once
    names: (?i)LLVMCore|LLVMSupport|static.*(LLVM|component)|LLVM.*static|twice|more than once
  symbols-come-from-the-host:
    files:
      plugin/CMakeLists.txt: |
        add_library(Scramble SHARED Plugin.cpp)
    command: *cmd
    then: *run
    expect: pass
  shared-llvm-linked:
    files:
      plugin/CMakeLists.txt: |
        add_library(Scramble SHARED Plugin.cpp)
        llvm_map_components_to_libnames(llvm_libs core support)
        if(LLVM_LINK_LLVM_DYLIB)
          set(llvm_libs LLVM)
        endif()
        target_link_libraries(Scramble PRIVATE ${llvm_libs})
    command: *cmd
    then: *run
    expect: pass
