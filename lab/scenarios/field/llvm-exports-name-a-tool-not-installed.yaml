about: The exported targets of LLVM list a tool that the distribution put in another package. find_package stops
  on the missing file although the project never uses the tool. https://github.com/llvm/llvm-project/issues/58495
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(indexer C CXX)
    find_package(LLVM REQUIRED CONFIG)
    add_executable(indexer main.cpp)
    target_include_directories(indexer SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(indexer PRIVATE LLVM)
  main.cpp: |
    #include <llvm-c/Core.h>
    int main() { LLVMContextDispose(LLVMContextCreate()); }
setup: |
  # A private copy of the LLVM 16 install, made of links, with real CMake files.
  mkdir -p ~/llvm/lib/cmake ~/llvm/bin
  ln -s /usr/lib/llvm-16/include ~/llvm/include
  ln -s /usr/lib/llvm-16/bin/* ~/llvm/bin/
  for f in /usr/lib/llvm-16/lib/*; do [ "${f##*/}" = cmake ] || ln -s "$f" ~/llvm/lib/; done
  cp -rL /usr/lib/llvm-16/lib/cmake/llvm ~/llvm/lib/cmake/
  # Debian has since commented out the file check; the reported package still had it.
  sed -i '/check_files_for_llvm-dwp /s/^#//' ~/llvm/lib/cmake/llvm/LLVMExports-*.cmake
cases:
  tool-missing:
    setup: rm ~/llvm/bin/llvm-dwp
    command: cmake -S . -B build -DLLVM_DIR=$HOME/llvm/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: imported target "llvm-dwp" references the file
    names: llvm-dwp|LLVMExports
  fixed:
    command: cmake -S . -B build -DLLVM_DIR=$HOME/llvm/lib/cmake/llvm
    then: cmake --build build && build/indexer
    expect: pass
  missing-file-is-not-exported:
    setup: rm ~/llvm/bin/clang-cpp
    command: cmake -S . -B build -DLLVM_DIR=$HOME/llvm/lib/cmake/llvm
    then: cmake --build build && build/indexer
    expect: pass
