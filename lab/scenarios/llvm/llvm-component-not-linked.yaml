about: The list of LLVM's static components lacks one that a call, an inline function or a mere header needs.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(toy C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM 14 REQUIRED CONFIG)
    include_directories(${LLVM_INCLUDE_DIRS})
    file(GLOB sources *.cc)
    add_executable(toy ${sources})
    llvm_map_components_to_libnames(libraries ${COMPONENTS})
    target_link_libraries(toy PRIVATE ${libraries})
    include(More.cmake OPTIONAL)
cases:
  back-end-not-listed:
    files: &native
      toy.cc: |
        #include <llvm/Support/TargetSelect.h>
        int main() { return llvm::InitializeNativeTargetAsmParser(); }
    command: &core cmake -S . -B build -DCOMPONENTS=core
    then: &run cmake --build build && build/toy
    expect: block
    symptom: undefined reference to .LLVMInitializeX86AsmParser
    names: LLVMX86AsmParser
  back-end-listed:
    files: *native
    command: cmake -S . -B build -DCOMPONENTS=X86AsmParser
    then: *run
    expect: pass
  all-back-ends-started-and-one-linked:
    files:
      toy.cc: |
        #include <llvm-c/Target.h>
        int main() { LLVMInitializeAllTargetInfos(); }
    command: cmake -S . -B build -DCOMPONENTS=X86Info
    then: *run
    expect: block
    symptom: undefined reference to .LLVMInitializeAArch64TargetInfo
    names: LLVMAArch64Info
  back-ends-started-only-where-switched-on:
    files:
      toy.cc: |
        #include <llvm/Support/TargetSelect.h>
        // llvm::InitializeAllTargets() would take too long to link.
        inline void start_all() { llvm::InitializeAllAsmParsers(); }
        int main() {
        #ifdef CROSS
          llvm::InitializeAllTargetInfos();
        #endif
          if (false) llvm::InitializeNativeTarget();
        }
    command: *core
    then: *run
    expect: pass
  c-function-of-another-component:
    files:
      toy.cc: |
        #include <llvm-c/BitWriter.h>
        #include <llvm-c/Core.h>
        int main() { return LLVMWriteBitcodeToFile(LLVMModuleCreateWithName("toy"), "build/toy.bc"); }
    command: *core
    then: *run
    expect: block
    symptom: undefined reference to .LLVMWriteBitcodeToFile
    names: LLVMBitWriter
  function-with-a-lambda-for-a-default:
    files:
      toy.cc: |
        #include <llvm/IR/Module.h>
        #include <llvm/IRReader/IRReader.h>
        #include <llvm/Support/SourceMgr.h>
        using namespace llvm;
        int main() { LLVMContext context; SMDiagnostic error; parseIRFile("/dev/null", error, context); }
    command: *core
    then: *run
    expect: block
    symptom: undefined reference to .llvm::parseIRFile
    names: LLVMIRReader
  function-loaded-into-a-pointer:
    files:
      toy.cc: |
        #include <llvm-c/BitWriter.h>
        struct Api { int (*LLVMWriteBitcodeToFile)(LLVMModuleRef, const char*); } api;
        int main(int count, char**) { return count > 1 ? api.LLVMWriteBitcodeToFile(nullptr, "") : 0; }
    command: *core
    then: *run
    expect: pass
  own-method-of-the-same-name:
    files:
      toy.cc: |
        #include <llvm/IRReader/IRReader.h>
        #include "reader.h"
        int main() { return Reader().parseIRFile(0); }
      reader.h: |
        struct Reader { int parseIRFile(int); };
      reader.cc: |
        #include "reader.h"
        int Reader::parseIRFile(int status) { return status; }
    command: *core
    then: *run
    expect: pass
  header-needs-the-support-library:
    files: &containers
      toy.cc: |
        #include <llvm/ADT/STLExtras.h>
        int main() {}
    command: &none cmake -S . -B build
    then: *run
    expect: block
    symptom: undefined reference to .llvm::DisableABIBreakingChecks
    names: STLExtras
  header-check-switched-off:
    files: *containers
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-DLLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING=1
    then: *run
    expect: pass
  header-check-switched-off-in-the-source:
    files:
      toy.cc: |
        #define LLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING 1
        #include <llvm/ADT/STLExtras.h>
        int main() {}
    command: *none
    then: *run
    expect: pass
  header-check-collected:
    files: *containers
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-Wl,--gc-sections
    then: *run
    expect: pass
  header-check-met-by-a-stub:
    files:
      <<: *containers
      stub.cc: |
        namespace llvm { int DisableABIBreakingChecks; }
    command: *none
    then: *run
    expect: pass
  header-without-the-check:
    files:
      toy.cc: |
        #include <llvm/Config/llvm-config.h>
        #include <llvm/Support/Compiler.h>
        int main() {}
    command: *none
    then: *run
    expect: pass
  engine-header-in-an-unused-member:
    files:
      toy.cc: |
        int main() {}
      engine/jit.cc: |
        #include <llvm/ExecutionEngine/MCJIT.h>
        int jit() { return 0; }
      More.cmake: |
        add_library(engine STATIC engine/jit.cc)
        target_link_libraries(toy PRIVATE engine)
    command: *core
    then: *run
    expect: pass
