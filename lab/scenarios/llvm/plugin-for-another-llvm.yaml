about: A pass is compiled against the LLVM of LLVM_DIR, and loaded by the opt that a search found.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(idle C CXX)
    find_package(LLVM 16 REQUIRED CONFIG)
    find_program(OPT opt)
    add_library(idle MODULE idle.cc)
    target_include_directories(idle PRIVATE ${LLVM_INCLUDE_DIRS})
    if(RUN_PASS)
      add_custom_target(run ALL COMMAND ${OPT} -load-pass-plugin=$<TARGET_FILE:idle> -passes=idle /dev/null -o out.bc)
    endif()
  idle.cc: |
    #include <llvm/Passes/PassBuilder.h>
    #include <llvm/Passes/PassPlugin.h>
    using namespace llvm;
    struct Idle : PassInfoMixin<Idle> {
      PreservedAnalyses run(Module&, ModuleAnalysisManager&) { return PreservedAnalyses::all(); }
    };
    extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
      return {LLVM_PLUGIN_API_VERSION, "idle", "1", [](PassBuilder& builder) {
        builder.registerPipelineParsingCallback([](StringRef name, ModulePassManager& passes, auto) {
          passes.addPass(Idle());
          return name == "idle";
        });
      }};
    }
cases:
  opt-from-path:
    command: cmake -S . -B build -DRUN_PASS=ON
    then: cmake --build build
    expect: block
    symptom: 'undefined symbol: _ZN4llvm'
    names: OPT
  matching-opt:
    command: cmake -S . -B build -DRUN_PASS=ON -DOPT=/usr/lib/llvm-16/bin/opt
    then: cmake --build build
    expect: pass
  other-opt-is-not-run:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
