about: The sources call a function of LLVM's C interface that a later release has dropped.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(emit C CXX)
    find_package(LLVM REQUIRED CONFIG)
    add_executable(emit emit.c)
    target_include_directories(emit PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(emit PRIVATE LLVM)
  emit.c: |
    #include <llvm-c/Core.h>
    int main(int count, char** words) { return count > 1 && LLVMBuildLoad(0, 0, words[1]); }
cases:
  dropped-in-this-release:
    command: &new cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: &run cmake --build build && build/emit
    expect: block
    symptom: undefined reference to .LLVMBuildLoad
    names: LLVMBuildLoad
  release-that-has-it:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: *run
    expect: pass
  behind-a-test-of-the-release:
    files:
      emit.c: |
        #include <llvm-c/Core.h>
        #include <llvm/Config/llvm-config.h>
        int main(int count, char** words) {
        #if LLVM_VERSION_MAJOR < 15
          return count > 1 && LLVMBuildLoad(0, 0, words[1]);
        #else
          return count > 1 && LLVMBuildLoad2(0, 0, 0, words[1]);
        #endif
        }
    command: *new
    then: *run
    expect: pass
  supplied-by-a-header-of-the-project:
    files:
      emit.c: |
        #include <llvm-c/Core.h>
        #include "compat.h"
        int main(int count, char** words) { return count > 1 && LLVMBuildLoad(0, 0, words[1]); }
      compat.h: |
        #define UNTYPED(name) static LLVMValueRef LLVMBuild##name(LLVMBuilderRef b, LLVMValueRef v, const char* n) { return LLVMBuild##name##2(b, 0, v, n); }
        UNTYPED(Load)
    command: *new
    then: *run
    expect: pass
  declared-by-a-header-further-on:
    files:
      emit.c: |
        #include <llvm-c/ExecutionEngine.h>
        int main(void) { LLVMInitializeX86TargetInfo(); return !LLVMGetFirstTarget(); }
    command: *new
    then: *run
    expect: pass
  supplied-with-a-trailing-return-type:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        find_package(LLVM 14 REQUIRED CONFIG)
        include_directories(${LLVM_INCLUDE_DIRS})
        add_executable(app a.cc)
        target_link_libraries(app LLVMCore)
  
      a.cc: |
        #include "shim.h"
        int main() { LLVMPointerTypeInContext(LLVMContextCreate(), 0); }
      shim.h: |
        #include <llvm-c/Core.h>
        static inline auto LLVMPointerTypeInContext(LLVMContextRef c, unsigned a) -> LLVMTypeRef { return LLVMPointerType(LLVMInt8TypeInContext(c), a); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
