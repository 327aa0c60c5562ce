about: A kernel compiler links the static libraries of a ready-made LLVM whose exported targets name a compression library
  that has no development files on this machine (zlib and terminfo in the report, zstd here). https://github.com/ptillet/triton-llvm-releases/issues/16
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tilec C CXX)
    set(CMAKE_CXX_STANDARD 17)
    option(TILEC_LLVM_DYLIB "Link the single shared LLVM library" OFF)
    find_package(LLVM REQUIRED CONFIG)
    include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
    if(TILEC_LLVM_DYLIB)
      set(TILEC_LLVM_LIBRARIES LLVM)
    else()
      set(TILEC_LLVM_LIBRARIES LLVMCore LLVMSupport)
    endif()
    add_executable(tile-opt bin/tile-opt.cpp)
    target_link_libraries(tile-opt PRIVATE ${TILEC_LLVM_LIBRARIES})
  bin/tile-opt.cpp: |
    #include <llvm-c/Core.h>
    int main() { LLVMContextDispose(LLVMContextCreate()); }
cases:
  static-llvm-16:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: zstd::libzstd_shared\s+but the target was not found
    names: (?i)zstd
  llvm-built-without-that-library:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && build/tile-opt
    expect: pass
  shared-llvm-16:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm -DTILEC_LLVM_DYLIB=ON
    then: cmake --build build && build/tile-opt
    expect: pass
