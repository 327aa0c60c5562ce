about: A command loads a pass plugin that lacks its entry point, or that wants an LLVM with assertions.
needs: [debian]
setup: |
  mkdir -p checked/llvm/Config
  sed 's/CHECKS 0$/CHECKS 1/' /usr/lib/llvm-14/include/llvm/Config/abi-breaking.h > checked/llvm/Config/abi-breaking.h
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(idle C CXX)
    find_package(LLVM 14 REQUIRED CONFIG)
    include_directories(${FIRST} ${LLVM_INCLUDE_DIRS})
    add_library(idle MODULE idle.cc)
    set(LOAD -fpass-plugin CACHE STRING "The option that loads the plugin")
    add_custom_target(run ALL COMMAND clang-14 ${LOAD}=$<TARGET_FILE:idle> -c ${PROJECT_SOURCE_DIR}/sample.c)
    include(More.cmake OPTIONAL)
  idle.cc: |
    #include <llvm/Passes/PassPlugin.h>
    extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
      return {LLVM_PLUGIN_API_VERSION, "idle", "1", [](llvm::PassBuilder&) {}};
    }
  sample.c: |
    int main(void) { return 0; }
cases:
  entry-exported:
    command: &plain cmake -S . -B build
    then: &build cmake --build build
    expect: pass
  entry-hidden:
    command: &hidden cmake -S . -B build -DCMAKE_CXX_VISIBILITY_PRESET=hidden
    then: *build
    expect: block
    symptom: Plugin entry point not found
    names: visibility
  entry-hidden-but-marked:
    files:
      idle.cc: |
        #include <llvm/Passes/PassPlugin.h>
        extern "C" __attribute__((visibility("default"))) llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
          return {LLVM_PLUGIN_API_VERSION, "idle", "1", [](llvm::PassBuilder&) {}};
        }
    command: *hidden
    then: *build
    expect: pass
  no-entry:
    files: &legacy
      idle.cc: |
        #include <llvm/Pass.h>
        int idle;
    command: *plain
    then: *build
    expect: block
    symptom: Plugin entry point not found
    names: llvmGetPassPluginInfo
  no-entry-and-loaded-the-old-way:
    files: *legacy
    command: cmake -S . -B build -DLOAD=-fplugin
    then: *build
    expect: pass
  no-entry-and-no-code-generated:
    files: *legacy
    command: cmake -S . -B build '-DLOAD=-fsyntax-only;-fpass-plugin'
    then: *build
    expect: pass
  entry-in-a-generated-source:
    files:
      <<: *legacy
      entry.in: |
        #include <llvm/Passes/PassPlugin.h>
        extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
          return {LLVM_PLUGIN_API_VERSION, "idle", "1", [](llvm::PassBuilder&) {}};
        }
      More.cmake: |
        add_custom_command(OUTPUT entry.cc COMMAND cp ${PROJECT_SOURCE_DIR}/entry.in entry.cc)
        target_sources(idle PRIVATE entry.cc)
    command: *plain
    then: *build
    expect: pass
  headers-with-assertions:
    command: &checked cmake -S . -B build -DFIRST=$PROJECT/checked
    then: *build
    expect: block
    symptom: 'undefined symbol: _ZN4llvm23EnableABIBreakingChecksE'
    names: assertions
  headers-with-assertions-unenforced:
    command: cmake -S . -B build -DFIRST=$PROJECT/checked -DCMAKE_CXX_FLAGS=-DLLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING=1
    then: *build
    expect: pass
  headers-with-assertions-in-a-program:
    files:
      idle.cc: |
        int idle;
      tool.cc: |
        #include <llvm/ADT/STLExtras.h>
        int main() {}
      More.cmake: |
        add_executable(tool tool.cc)
        target_link_libraries(tool PRIVATE LLVM)
    command: cmake -S . -B build -DFIRST=$PROJECT/checked -DLOAD=-fplugin
    then: *build
    expect: block
    symptom: undefined reference to .llvm::EnableABIBreakingChecks
    names: assertions
