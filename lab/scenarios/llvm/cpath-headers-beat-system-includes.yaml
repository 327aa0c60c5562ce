about: CPATH holds LLVM 16's headers, which come before the -isystem headers of the LLVM 14 that is linked.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(dump C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM 14 CONFIG REQUIRED PATHS /usr/lib/llvm-14 NO_DEFAULT_PATH)
    add_library(backend INTERFACE)
    target_include_directories(backend SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(backend INTERFACE LLVM)
    add_executable(dump main.cc)
    target_link_libraries(dump PRIVATE backend)
  main.cc: |
    #include <llvm/Support/MemoryBuffer.h>
    int main(int, char** argv) { return !llvm::MemoryBuffer::getFile(argv[0]); }
cases:
  cpath:
    env:
      CPATH: /usr/lib/llvm-16/include
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .llvm::MemoryBuffer::getFile
    names: CPATH|llvm-16|LLVM 16
  no-cpath:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cplus-include-path-comes-last:
    env:
      CPLUS_INCLUDE_PATH: /usr/lib/llvm-16/include
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
