about: A decompiler's test folder insists on the clang and opt that sit in the chosen LLVM's own tools folder. That private install
  has no clang, although the compiler in use is clang of the same release. https://github.com/staticafi/llvm2c/issues/56
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(ir2src)
    find_package(LLVM REQUIRED CONFIG)
    option(IR2SRC_TESTS "Set up the tests" ON)
    add_executable(ir2src main.cpp)
    target_include_directories(ir2src SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(ir2src LLVM)
    if(IR2SRC_TESTS)
      add_subdirectory(test)
    endif()
  test/CMakeLists.txt: |
    foreach(wanted clang opt)
      string(TOUPPER "${wanted}_EXE" var)
      find_program(${var} ${wanted} PATHS ${LLVM_TOOLS_BINARY_DIR} NO_DEFAULT_PATH)
      if(NOT ${var})
        message(FATAL_ERROR "LLVM ${LLVM_PACKAGE_VERSION} came without ${wanted}")
      endif()
    endforeach()
  main.cpp: |
    #include <llvm-c/ErrorHandling.h>
    int main() { LLVMResetFatalErrorHandler(); }
setup: |
  # A private LLVM: Debian's 14 through links, without clang.
  real=$(llvm-config-14 --prefix)
  mkdir -p ~/opt/llvm/{bin,lib/cmake} && cd ~/opt/llvm
  ln -s $real/bin/* bin/ && rm bin/clang*
  ln -s $real/include .
  for f in $real/lib/*; do [ $f = $real/lib/cmake ] || ln -s $f lib/; done
  cp -rL $real/lib/cmake/llvm lib/cmake/
cases:
  no-clang-in-it:
    env:
      CC: clang-14
      CXX: clang++-14
    command: cmake -S . -B build -DLLVM_DIR=$HOME/opt/llvm/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: came without clang
    names: clang
  clang-installed-there:
    env:
      CC: clang-14
      CXX: clang++-14
    setup: ln -s "$(command -v clang-14)" ~/opt/llvm/bin/clang
    command: cmake -S . -B build -DLLVM_DIR=$HOME/opt/llvm/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  clang-given-in-the-cache:
    env:
      CC: clang-14
      CXX: clang++-14
    command: cmake -S . -B build -DLLVM_DIR=$HOME/opt/llvm/lib/cmake/llvm -DCLANG_EXE=$(command -v clang-14)
    then: cmake --build build
    expect: pass
