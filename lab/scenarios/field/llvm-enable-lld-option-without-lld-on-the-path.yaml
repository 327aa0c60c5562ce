about: The documented command passes LLVM_ENABLE_LLD=ON, and LLVM's HandleLLVMOptions stops because the compiler finds no ld.lld. The
  report builds LLVM itself; here a small project includes the same module. https://github.com/sr-tream/obfuscator/issues/7
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(obfuscator C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM 14 REQUIRED CONFIG)
    list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})
    include(HandleLLVMOptions)
    add_executable(obfuscate main.cpp)
    target_include_directories(obfuscate PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(obfuscate PRIVATE LLVM)
  main.cpp: |
    #include <llvm-c/Core.h>
    int main() { LLVMContextDispose(LLVMContextCreate()); }
cases:
  no-lld:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DCMAKE_BUILD_TYPE=Release -DLLVM_ENABLE_LLD=ON
    then: cmake --build build && build/obfuscate
    expect: block
    symptom: Host compiler does not support '-fuse-ld=lld'
    names: (?i)\blld\b|LLVM_ENABLE_LLD
  lld-on-the-path:
    env:
      PATH: $PATH:/usr/lib/llvm-14/bin
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DCMAKE_BUILD_TYPE=Release -DLLVM_ENABLE_LLD=ON
    then: cmake --build build && build/obfuscate
    expect: pass
  gold-instead:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DCMAKE_BUILD_TYPE=Release -DLLVM_USE_LINKER=gold
    then: cmake --build build && build/obfuscate
    expect: pass
