about: A mutation tester follows the distribution's LLVM, which has RTTI, while its helper library always uses -fno-rtti.
  Tests derive from the helper's classes. https://github.com/mull-project/libirm/pull/22
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(mutator C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
    if(NOT LLVM_ENABLE_RTTI)
      add_compile_options(-fno-rtti)
    endif()
    add_subdirectory(vendor/irm)
    add_executable(unit-tests tests/main.cpp)
    target_link_libraries(unit-tests irm)
  vendor/irm/CMakeLists.txt: |
    add_library(irm STATIC mutation.cpp)
    target_include_directories(irm PUBLIC .)
    target_compile_options(irm PRIVATE -fno-rtti)
  vendor/irm/mutation.h: |
    #include <llvm/Config/llvm-config.h>
    namespace irm {
    struct Mutation {
      virtual ~Mutation();
      virtual int llvm() { return LLVM_VERSION_MAJOR; }
    };
    }
  vendor/irm/mutation.cpp: |
    #include "mutation.h"
    irm::Mutation::~Mutation() {}
  tests/main.cpp: |
    #include <mutation.h>
    struct Negate : irm::Mutation { int llvm() override { return 0; } };
    int main() { Negate n; return n.llvm(); }
cases:
  always-no-rtti:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: 'undefined reference to .typeinfo for irm::'
    names: (?i)rtti|typeinfo
  follows-llvm:
    files:
      vendor/irm/CMakeLists.txt: |
        add_library(irm STATIC mutation.cpp)
        target_include_directories(irm PUBLIC .)
        if(NOT LLVM_ENABLE_RTTI)
          target_compile_options(irm PRIVATE -fno-rtti)
        endif()
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  nobody-has-rtti:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DCMAKE_CXX_FLAGS=-fno-rtti
    then: cmake --build build
    expect: pass
