about: CI points LLVM_DIR at a release whose CMake package is not installed, so the autodiff plugin's own path check fails
  and find_package is left with whichever other LLVM it finds. https://github.com/EnzymeAD/Enzyme/issues/2933
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(gradpass C CXX)
    set(CMAKE_CXX_STANDARD 17)
    get_filename_component(llvm_abs "${LLVM_DIR}" REALPATH BASE_DIR "${CMAKE_BINARY_DIR}")
    if(NOT EXISTS "${llvm_abs}")
      message(SEND_ERROR "No folder at LLVM_DIR=${LLVM_DIR}")
    endif()
    list(INSERT CMAKE_PREFIX_PATH 0 "${llvm_abs}")
    find_package(LLVM REQUIRED CONFIG)
    if(LLVM_VERSION_MAJOR LESS 15)
      message(FATAL_ERROR "gradpass needs LLVM 15 or later, found ${LLVM_VERSION_MAJOR}")
    endif()
    add_library(GradPass-${LLVM_VERSION_MAJOR} MODULE pass.cpp)
    target_include_directories(GradPass-${LLVM_VERSION_MAJOR} SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
  pass.cpp: |
    #include <llvm-c/Core.h>
    void probe_llvm() { LLVMContextDispose(LLVMContextCreate()); }
cases:
  dev-package-missing:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-19/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: No folder at LLVM_DIR
    names: LLVM_DIR|llvm-19|LLVM 15
  installed-release:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  install-prefix-instead-of-package-folder:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16
    then: cmake --build build
    expect: pass
