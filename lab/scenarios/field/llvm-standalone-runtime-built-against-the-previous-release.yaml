about: A stand-alone build of LLVM 16's offloading runtime finds the installed older LLVM, whose headers lack what
  its JIT uses. Moved from 15 to 14. https://github.com/llvm/llvm-project/issues/60393
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(offload_runtime VERSION 16.0.0 LANGUAGES C CXX)
    set(CMAKE_CXX_STANDARD 17)
    option(RUNTIME_ENABLE_OFFLOAD "Build the device plugins" ON)
    add_library(hostrt SHARED host.cpp)
    if(RUNTIME_ENABLE_OFFLOAD)
      add_subdirectory(plugins)
    endif()
  host.cpp: |
    int threads() { return 1; }
  plugins/CMakeLists.txt: |
    find_package(LLVM REQUIRED)
    add_library(PluginCommon OBJECT JIT.cpp)
    target_include_directories(PluginCommon PRIVATE ${LLVM_INCLUDE_DIRS})
  plugins/JIT.cpp: |
    #include "llvm/Support/CodeGen.h"
    bool valid_level(int n) { return llvm::CodeGenOpt::getLevel(n).has_value(); }
cases:
  older-llvm:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$(llvm-config-14 --prefix)
    then: cmake --build build
    expect: block
    symptom: getLevel.* is not a member
    names: LLVM.{0,12}1[46]|LLVM_DIR|getLevel
  same-release:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$(llvm-config-16 --prefix)
    then: cmake --build build
    expect: pass
  older-llvm-no-offload:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$(llvm-config-14 --prefix) -DRUNTIME_ENABLE_OFFLOAD=OFF
    then: cmake --build build
    expect: pass
