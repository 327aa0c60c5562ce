about: >
  A pass is compiled against the headers of a home-built LLVM with assertions, and is then loaded by
  the distribution's clang of the same release, which has none and lacks EnableABIBreakingChecks.
  https://github.com/sampsyo/llvm-pass-skeleton/issues/12
needs: [debian]
setup: |
  set -e
  # What a build tree offers a plugin: generated headers, source headers and a package file.
  tree() {
    p=$PROJECT/$1; mkdir -p $p/include/llvm/Config $p/lib/cmake/llvm
    sed "s/define LLVM_ENABLE_ABI_BREAKING_CHECKS 0/define LLVM_ENABLE_ABI_BREAKING_CHECKS $2/" \
      /usr/lib/llvm-14/include/llvm/Config/abi-breaking.h > $p/include/llvm/Config/abi-breaking.h
    cat > $p/lib/cmake/llvm/LLVMConfig.cmake <<END
  set(LLVM_VERSION_MAJOR 14)
  set(LLVM_PACKAGE_VERSION 14.0.6)
  set(LLVM_ENABLE_ASSERTIONS $3)
  set(LLVM_ENABLE_RTTI OFF)
  set(LLVM_INCLUDE_DIRS "$p/include;/usr/lib/llvm-14/include")
  set(LLVM_DEFINITIONS -D_GNU_SOURCE)
  END
  }
  tree llvm-debug 1 ON
  tree llvm-release 0 OFF
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(outline C CXX)
    set(CMAKE_CXX_STANDARD 14)
    find_package(LLVM REQUIRED CONFIG)
    add_definitions(${LLVM_DEFINITIONS})
    include_directories(${LLVM_INCLUDE_DIRS})
    add_subdirectory(pass)
    find_program(CLANG NAMES clang-${LLVM_VERSION_MAJOR} clang REQUIRED)
    add_custom_target(demo ALL
      COMMAND ${CLANG} -fpass-plugin=$<TARGET_FILE:OutlinePass> -c ${PROJECT_SOURCE_DIR}/demo.c -o demo.o
      DEPENDS OutlinePass)
  pass/CMakeLists.txt: |
    add_library(OutlinePass MODULE Outline.cpp)
    if(NOT LLVM_ENABLE_RTTI)
      target_compile_options(OutlinePass PRIVATE -fno-rtti)
    endif()
  pass/Outline.cpp: |
    #include <llvm/Passes/PassPlugin.h>
    #include <llvm/Support/raw_ostream.h>
    extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
      return {LLVM_PLUGIN_API_VERSION, "Outline", "1", [](llvm::PassBuilder&) { llvm::errs() << "outline\n"; }};
    }
  demo.c: |
    int main(void) { return 0; }
cases:
  tree-with-assertions:
    command: cmake -S . -B build -DLLVM_DIR=$PROJECT/llvm-debug/lib/cmake/llvm
    then: &run cmake --build build
    expect: block
    symptom: "undefined symbol: _ZN4llvm23EnableABIBreakingChecksE"
    names: (?i)ABI.?BREAKING|assertions
  distribution-llvm:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: *run
    expect: pass
  tree-without-assertions:
    command: cmake -S . -B build -DLLVM_DIR=$PROJECT/llvm-release/lib/cmake/llvm
    then: *run
    expect: pass
