about: >
  The chosen LLVM's headers are added with -idirafter. Another release's headers are on the compiler's
  default search path and win, so the objects ask for functions that the chosen library does not have.
  https://github.com/morganstanley/hobbes/pull/427
needs: [debian]
setup: |
  set -e
  mkdir -p site/include
  ln -s /usr/lib/llvm-14/include/llvm /usr/lib/llvm-14/include/llvm-c site/include/
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(exprlang C CXX)
    set(CMAKE_CXX_STANDARD 17)
    include(cmake/UseLLVM.cmake)
    add_library(exprlang STATIC lib/symbols.cpp)
    target_link_libraries(exprlang PUBLIC LLVM)
    add_executable(expr bin/main.cpp)
    target_link_libraries(expr PRIVATE exprlang)
  cmake/UseLLVM.cmake: |
    find_package(LLVM REQUIRED CONFIG)
    option(LLVM_HEADERS_LAST "Keep LLVM's folder behind the system's headers" ON)
    foreach(dir IN LISTS LLVM_INCLUDE_DIRS)
      if(LLVM_HEADERS_LAST)
        string(APPEND CMAKE_CXX_FLAGS " -idirafter ${dir}")
      else()
        include_directories(${dir})
      endif()
    endforeach()
  lib/symbols.cpp: |
    #include <llvm/ADT/APInt.h>
    int describe(unsigned value) {
      llvm::APInt wide = llvm::APInt(32, value).zextOrTrunc(64);
      return llvm::APIntOps::ScaleBitMask(wide, 64).getZExtValue() != value;
    }
  bin/main.cpp: |
    int describe(unsigned);
    int main() { return describe(5); }
cases:
  other-release-wins:
    env: &env {CPLUS_INCLUDE_PATH: $PROJECT/site/include}
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: &run cmake --build build && build/expr
    expect: block
    symptom: "undefined reference to .llvm::APIntOps::ScaleBitMask"
    names: (?i)idirafter|CPLUS_INCLUDE_PATH|site/include|headers?.*(14|another|other|different)|14.*headers?
  chosen-headers-first:
    env: *env
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm -DLLVM_HEADERS_LAST=OFF
    then: *run
    expect: pass
  default-headers-are-the-chosen-release:
    env: *env
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: *run
    expect: pass
