about: A member template is named in a lambda that is never instantiated.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    set(CMAKE_CXX_STANDARD 17)
    add_library(a STATIC a.cpp)
    target_include_directories(a SYSTEM PRIVATE /usr/lib/llvm-16/include)
cases:
  lambda-is-generic-through-a-macro:
    files:
      a.cpp: |
        #include <llvm/ADT/StringRef.h>
        using namespace llvm;
        #define FWD auto &&
        void f() { auto l = [](FWD x) { return x.template Fetchx<int>(); }; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
