about: The sources call a method, or a function behind `using namespace llvm`, that this release of LLVM does not have.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C CXX)
    find_package(LLVM REQUIRED CONFIG)
    set(CMAKE_CXX_STANDARD 17)
    add_library(pass MODULE pass.cpp)
    target_include_directories(pass SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
cases:
  method:
    files:
      pass.cpp: |
        #include <llvm/IR/DerivedTypes.h>
        #include <llvm/Support/Host.h>
        using namespace llvm;
        bool is_test(Type *type) { return type->getStructName().startswith_lower("test"); }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: no member named .startswith_lower
    names: startswith_lower
  method-in-a-pass:
    files:
      pass.cpp: |
        #include <llvm/IR/DerivedTypes.h>
        #include <llvm/Support/Host.h>
        using namespace llvm;
        namespace {
        struct Finder {
          bool is_test(Type *type) { return type->getStructName().startswith_lower("test"); }
        };
        }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: no member named .startswith_lower
    names: startswith_lower
  function:
    files:
      pass.cpp: |
        #include <llvm/IR/DerivedTypes.h>
        #include <llvm/Support/Host.h>
        using namespace llvm;
        Type *word() { return Type::getInt32Ty(getGlobalContext()); }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: getGlobalContext. was not declared
    names: getGlobalContext
  in-an-inner-namespace:
    files:
      pass.cpp: |
        #include <llvm/IR/DerivedTypes.h>
        #include <llvm/Support/Host.h>
        using namespace llvm;
        int cores() { return sys::getHostNumPhysicalCores(); }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: getHostNumPhysicalCores. is not a member
    names: getHostNumPhysicalCores
  release-that-has-it:
    files:
      pass.cpp: |
        #include <llvm/IR/DerivedTypes.h>
        #include <llvm/Support/Host.h>
        using namespace llvm;
        int cores() { return sys::getHostNumPhysicalCores(); }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  its-successor:
    files:
      pass.cpp: |
        #include <llvm/IR/DerivedTypes.h>
        #include <llvm/Support/Host.h>
        using namespace llvm;
        bool is_test(Type *type) { return type->getStructName().startswith_insensitive("test"); }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  in-a-template-that-nothing-uses:
    files:
      pass.cpp: |
        #include <llvm/IR/DerivedTypes.h>
        #include <llvm/Support/Host.h>
        using namespace llvm;
        template <class T> bool is_test(T *type) { return type->getStructName().startswith_lower("test"); }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  in-a-generic-lambda:
    files:
      pass.cpp: |
        #include <llvm/IR/DerivedTypes.h>
        #include <llvm/Support/Host.h>
        using namespace llvm;
        void f() { auto g = [](auto name) { return name.startswith_lower("a"); }; (void)g; }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  method-of-the-project:
    files:
      pass.cpp: |
        #include <llvm/IR/DerivedTypes.h>
        #include <llvm/Support/Host.h>
        using namespace llvm;
        #include "name.h"
        bool f(Name name) { return name.startsLowerCase(); }
      name.h: |
        struct Name { bool startsLowerCase() const; };
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  method-that-a-macro-names:
    files:
      pass.cpp: |
        #include <llvm/IR/DerivedTypes.h>
        #include <llvm/Support/Host.h>
        using namespace llvm;
        #define GETTER(name) int get##name();
        struct Box { GETTER(BoxWidth) };
        int f(Box box) { return box.getBoxWidth(); }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  behind-a-test-of-the-release:
    files:
      pass.cpp: |
        #include <llvm/IR/DerivedTypes.h>
        #include <llvm/Support/Host.h>
        using namespace llvm;
        #include <llvm/Config/llvm-config.h>
        #if LLVM_VERSION_MAJOR < 16
        int cores() { return sys::getHostNumPhysicalCores(); }
        #endif
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: pass
