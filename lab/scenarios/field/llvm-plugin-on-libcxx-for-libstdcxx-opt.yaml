about: A pass plugin is compiled with libc++ for an LLVM built with libstdc++, so opt cannot resolve an inherited method that takes
  std::string (CXXFLAGS stands in for a Clang that defaults to libc++). https://github.com/opencollab/llvm-toolchain-integration-test-suite/issues/38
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
  libcxx:
    env:
      CXXFLAGS: -stdlib=libc++
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14 -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build && opt-14 -load build/libTrace.so -help | grep "Trace memory accesses"
    expect: block
    symptom: 'undefined symbol: \S*NSt3__1'
    names: libc\+\+|libstdc\+\+|stdlib
  libstdcxx:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14 -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build && opt-14 -load build/libTrace.so -help | grep "Trace memory accesses"
    expect: pass
  libcxx-overridden-for-the-plugin:
    env:
      CXXFLAGS: -stdlib=libc++
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(toolchain_checks C CXX)
        find_program(LLVM_CONFIG llvm-config-14 REQUIRED)
        execute_process(COMMAND ${LLVM_CONFIG} --cxxflags OUTPUT_VARIABLE llvm_flags OUTPUT_STRIP_TRAILING_WHITESPACE)
        separate_arguments(llvm_flags)
        add_library(Trace MODULE pass.cpp)
        target_compile_options(Trace PRIVATE ${llvm_flags} -stdlib=libstdc++)
        target_link_options(Trace PRIVATE -stdlib=libstdc++)
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14 -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build && opt-14 -load build/libTrace.so -help | grep "Trace memory accesses"
    expect: pass
