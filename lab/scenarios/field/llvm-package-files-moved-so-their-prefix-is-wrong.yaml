about: The distribution put LLVM's CMake files in a share/ folder from which they compute the wrong prefix, so the
  exported targets name archives that are not there. https://github.com/sampsyo/llvm-pass-skeleton/issues/9
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(CountPass C CXX)
    find_package(LLVM REQUIRED CONFIG)
    add_definitions(${LLVM_DEFINITIONS})
    include_directories(${LLVM_INCLUDE_DIRS})
    link_directories(${LLVM_LIBRARY_DIRS})
    add_subdirectory(count)
  count/CMakeLists.txt: |
    add_library(CountPass MODULE Count.cpp)
    set_target_properties(CountPass PROPERTIES COMPILE_FLAGS -fno-rtti)
  count/Count.cpp: |
    #include <llvm/Config/llvm-config.h>
    #include <llvm-c/Core.h>
    int count_functions(LLVMModuleRef m) { return LLVMGetFirstFunction(m) != nullptr; }
setup: |
  mkdir -p ~/usr/share/llvm-14
  cp -rL "$(llvm-config-14 --cmakedir)" ~/usr/share/llvm-14/cmake
  sed -i "s|/lib/cmake/llvm|/share/llvm-14/cmake|" ~/usr/share/llvm-14/cmake/LLVMConfig.cmake
cases:
  moved-files:
    command: cmake -S . -B build -DLLVM_DIR=$HOME/usr/share/llvm-14/cmake
    then: cmake --build build
    expect: block
    symptom: imported target "LLVM\w+" references the file
    names: libLLVM|LLVMExports|LLVM_DIR|LLVM(Support|Demangle)|imported
  files-in-their-own-prefix:
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build
    expect: pass
  share-folder-is-a-link:
    setup: |
      rm -r ~/usr/share/llvm-14/cmake
      ln -s "$(llvm-config-14 --cmakedir)" ~/usr/share/llvm-14/cmake
      ln -s "$(llvm-config-14 --prefix)"/{lib,bin,include} ~/usr/
    command: cmake -S . -B build -DLLVM_DIR=$HOME/usr/share/llvm-14/cmake
    then: cmake --build build
    expect: pass
