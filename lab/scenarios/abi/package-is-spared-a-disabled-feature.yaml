about: A package throws under -fno-exceptions, or stops far inside, and something that a probe lacks makes up for it.
needs:
- debian
cases:
  clang-pch:
    files:
      sdk/table/check.h: |
        #pragma once
        #include <stdexcept>
        inline void check(bool ok) { if (!ok) throw std::logic_error("no"); }
      sdk/table/safe.h: |
        #pragma once
        void work();
        inline int safe() { try { work(); } catch (...) { return 1; } return 0; }
      sdk/table/cast.h: |
        #pragma once
        struct Node { virtual ~Node(); };
        struct Leaf : Node {};
        inline Leaf* leaf(Node* n) { return dynamic_cast<Leaf*>(n); }
      sdk/table/hook.h: |
        #pragma once
        #ifndef TABLE_FAIL
        #define TABLE_FAIL(m) throw m
        #endif
        inline void stop() { TABLE_FAIL(1); }
      sdk/table/conf.h: |
        #pragma once
        #if __has_include(<table_user.h>)
        #include <table_user.h>
        #else
        inline void stop() { throw 1; }
        #endif
      sdk/table/opt.h: |
        #pragma once
        #ifndef TABLE_LEAN
        inline void stop() { throw 1; }
        #endif
      sdk/table/dbg.h: |
        #pragma once
        #ifndef __OPTIMIZE__
        inline void stop() { throw 1; }
        #endif
      sdk/table/assert.h: |
        #pragma once
        #include <assert.h>
        struct N { virtual ~N(); }; struct L : N {};
        inline L* down(N* n) {
         assert(dynamic_cast<L*>(n));
         return static_cast<L*>(n); }
      sdk/table/log.h: |
        #pragma once
        #include <typeinfo>
        inline void f(int n) {
         TABLE_TRACE(typeid(n).name());
        }
      demo.cpp: |
        #include <table/check.h>
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo  PRIVATE $ENV{HOME}/sdk)
        target_compile_options(demo PRIVATE -fno-exceptions)
        target_precompile_headers(demo PRIVATE <table/check.h>)
    setup: mv sdk ~/sdk
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      CC: clang-14
      CXX: clang++-14
  clang-prefix:
    files:
      sdk/table/check.h: |
        #pragma once
        #include <stdexcept>
        inline void check(bool ok) { if (!ok) throw std::logic_error("no"); }
      sdk/table/safe.h: |
        #pragma once
        void work();
        inline int safe() { try { work(); } catch (...) { return 1; } return 0; }
      sdk/table/cast.h: |
        #pragma once
        struct Node { virtual ~Node(); };
        struct Leaf : Node {};
        inline Leaf* leaf(Node* n) { return dynamic_cast<Leaf*>(n); }
      sdk/table/hook.h: |
        #pragma once
        #ifndef TABLE_FAIL
        #define TABLE_FAIL(m) throw m
        #endif
        inline void stop() { TABLE_FAIL(1); }
      sdk/table/conf.h: |
        #pragma once
        #if __has_include(<table_user.h>)
        #include <table_user.h>
        #else
        inline void stop() { throw 1; }
        #endif
      sdk/table/opt.h: |
        #pragma once
        #ifndef TABLE_LEAN
        inline void stop() { throw 1; }
        #endif
      sdk/table/dbg.h: |
        #pragma once
        #ifndef __OPTIMIZE__
        inline void stop() { throw 1; }
        #endif
      sdk/table/assert.h: |
        #pragma once
        #include <assert.h>
        struct N { virtual ~N(); }; struct L : N {};
        inline L* down(N* n) {
         assert(dynamic_cast<L*>(n));
         return static_cast<L*>(n); }
      sdk/table/log.h: |
        #pragma once
        #include <typeinfo>
        inline void f(int n) {
         TABLE_TRACE(typeid(n).name());
        }
      demo.cpp: |
        #include <table/check.h>
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo  PRIVATE $ENV{HOME}/sdk)
        target_compile_options(demo PRIVATE -fno-exceptions --system-header-prefix=table/)

    setup: mv sdk ~/sdk
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      CC: clang-14
      CXX: clang++-14
  try-macros:
    files:
      sdk/table/check.h: |
        #pragma once
        #include <stdexcept>
        inline void check(bool ok) { if (!ok) throw std::logic_error("no"); }
      sdk/table/safe.h: |
        #pragma once
        void work();
        inline int safe() { try { work(); } catch (...) { return 1; } return 0; }
      sdk/table/cast.h: |
        #pragma once
        struct Node { virtual ~Node(); };
        struct Leaf : Node {};
        inline Leaf* leaf(Node* n) { return dynamic_cast<Leaf*>(n); }
      sdk/table/hook.h: |
        #pragma once
        #ifndef TABLE_FAIL
        #define TABLE_FAIL(m) throw m
        #endif
        inline void stop() { TABLE_FAIL(1); }
      sdk/table/conf.h: |
        #pragma once
        #if __has_include(<table_user.h>)
        #include <table_user.h>
        #else
        inline void stop() { throw 1; }
        #endif
      sdk/table/opt.h: |
        #pragma once
        #ifndef TABLE_LEAN
        inline void stop() { throw 1; }
        #endif
      sdk/table/dbg.h: |
        #pragma once
        #ifndef __OPTIMIZE__
        inline void stop() { throw 1; }
        #endif
      sdk/table/assert.h: |
        #pragma once
        #include <assert.h>
        struct N { virtual ~N(); }; struct L : N {};
        inline L* down(N* n) {
         assert(dynamic_cast<L*>(n));
         return static_cast<L*>(n); }
      sdk/table/log.h: |
        #pragma once
        #include <typeinfo>
        inline void f(int n) {
         TABLE_TRACE(typeid(n).name());
        }
      demo.cpp: |
        #define try if (true)
        #define catch(x) if (false)
        #include <table/safe.h>
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo  PRIVATE $ENV{HOME}/sdk)
        target_compile_options(demo PRIVATE -fno-exceptions)

    setup: mv sdk ~/sdk
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  try-flags:
    files:
      sdk/table/check.h: |
        #pragma once
        #include <stdexcept>
        inline void check(bool ok) { if (!ok) throw std::logic_error("no"); }
      sdk/table/safe.h: |
        #pragma once
        void work();
        inline int safe() { try { work(); } catch (...) { return 1; } return 0; }
      sdk/table/cast.h: |
        #pragma once
        struct Node { virtual ~Node(); };
        struct Leaf : Node {};
        inline Leaf* leaf(Node* n) { return dynamic_cast<Leaf*>(n); }
      sdk/table/hook.h: |
        #pragma once
        #ifndef TABLE_FAIL
        #define TABLE_FAIL(m) throw m
        #endif
        inline void stop() { TABLE_FAIL(1); }
      sdk/table/conf.h: |
        #pragma once
        #if __has_include(<table_user.h>)
        #include <table_user.h>
        #else
        inline void stop() { throw 1; }
        #endif
      sdk/table/opt.h: |
        #pragma once
        #ifndef TABLE_LEAN
        inline void stop() { throw 1; }
        #endif
      sdk/table/dbg.h: |
        #pragma once
        #ifndef __OPTIMIZE__
        inline void stop() { throw 1; }
        #endif
      sdk/table/assert.h: |
        #pragma once
        #include <assert.h>
        struct N { virtual ~N(); }; struct L : N {};
        inline L* down(N* n) {
         assert(dynamic_cast<L*>(n));
         return static_cast<L*>(n); }
      sdk/table/log.h: |
        #pragma once
        #include <typeinfo>
        inline void f(int n) {
         TABLE_TRACE(typeid(n).name());
        }
      demo.cpp: |
        #include <table/safe.h>
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo  PRIVATE $ENV{HOME}/sdk)
        target_compile_options(demo PRIVATE -fno-exceptions "-Dtry=if(1)" "-Dcatch(x)=if(0)")

    setup: mv sdk ~/sdk
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  iquote:
    files:
      demo.cpp: |
        #include <big/all.h>
      end.h: |
        #include "backend.h"
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo PRIVATE $ENV{HOME}/sdk)
        target_compile_options(demo PRIVATE -iquote $ENV{HOME}/dep)

    setup: |-
      mkdir -p ~/sdk/big ~/dep && cd ~/sdk/big
      for p in $(seq 200); do echo "#include <big/part$p.h>"; seq -f "#define BIG_${p}_%g" 30 > part$p.h; done > parts.h
      printf '#include <big/parts.h>\n#include <big/end.h>\n' > all.h
      mv $PROJECT/end.h . ; touch ~/dep/backend.h
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  has-include-iquote:
    files:
      demo.cpp: |
        #include <big/all.h>
      end.h: |
        #if !__has_include("backend.h")
        #error need it
        #endif
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo PRIVATE $ENV{HOME}/sdk)
        target_compile_options(demo PRIVATE -iquote $ENV{HOME}/dep)

    setup: |-
      mkdir -p ~/sdk/big ~/dep && cd ~/sdk/big
      for p in $(seq 200); do echo "#include <big/part$p.h>"; seq -f "#define BIG_${p}_%g" 30 > part$p.h; done > parts.h
      printf '#include <big/parts.h>\n#include <big/end.h>\n' > all.h
      mv $PROJECT/end.h . ; touch ~/dep/backend.h
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  pasted:
    files:
      demo.cpp: |
        #define BIG_MODE (1)
        #include <big/all.h>
      end.h: |
        #define CAT(a,b) a##b
        #if !CAT(BIG_,MODE)
        #error mode
        #endif
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo PRIVATE $ENV{HOME}/sdk)
        target_compile_options(demo PRIVATE )

    setup: |-
      mkdir -p ~/sdk/big ~/dep && cd ~/sdk/big
      for p in $(seq 200); do echo "#include <big/part$p.h>"; seq -f "#define BIG_${p}_%g" 30 > part$p.h; done > parts.h
      printf '#include <big/parts.h>\n#include <big/end.h>\n' > all.h
      mv $PROJECT/end.h . ; touch ~/dep/backend.h
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
