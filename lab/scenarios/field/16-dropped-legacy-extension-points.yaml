about: A compiler plugin registers its passes at the legacy pass manager's extension points. LLVM 16 still has the header,
  but not the extension points. https://github.com/AdaptiveCpp/AdaptiveCpp/pull/893
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(hetero C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    if(LLVM_VERSION_MAJOR LESS 10)
      message(FATAL_ERROR "LLVM 10 or newer is needed")
    endif()
    add_subdirectory(src/compiler)
  src/compiler/CMakeLists.txt: |
    add_library(hetero-clang MODULE plugin.cpp)
    target_include_directories(hetero-clang SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_compile_options(hetero-clang PRIVATE -fno-rtti)
  src/compiler/plugin.cpp: |
    #include <llvm/Config/llvm-config.h>
    #include <llvm/Transforms/IPO/PassManagerBuilder.h>
    void add_passes(const llvm::PassManagerBuilder&, llvm::legacy::PassManagerBase&) {}
    static llvm::RegisterStandardPasses hook(llvm::PassManagerBuilder::EP_OptimizerLast, add_passes);
cases:
  llvm-16:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: RegisterStandardPasses.*does not name a type
    names: RegisterStandardPasses|EP_Optimizer|legacy|extension point|LLVM 16
  guarded:
    files:
      src/compiler/plugin.cpp: |
        #include <llvm/Config/llvm-config.h>
        #include <llvm/Transforms/IPO/PassManagerBuilder.h>
        void add_passes(const llvm::PassManagerBuilder&, llvm::legacy::PassManagerBase&) {}
        #if LLVM_VERSION_MAJOR < 16
        static llvm::RegisterStandardPasses hook(llvm::PassManagerBuilder::EP_OptimizerLast, add_passes);
        #endif
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  llvm-14:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
