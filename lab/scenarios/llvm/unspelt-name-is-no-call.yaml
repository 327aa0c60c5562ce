about: Declarations that look like calls, and calls that are never instantiated.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    set(CMAKE_CXX_STANDARD 17)
    add_library(a STATIC a.cpp)
    target_include_directories(a SYSTEM PRIVATE /usr/lib/llvm-14/include)
cases:
  variable-after-local-struct:
    files:
      a.cpp: |
        #include <llvm/ADT/StringRef.h>
        using namespace llvm;
        int depth;
        void f() {
          struct Restore {
            int old;
            Restore(int v) : old(v) {}
            ~Restore() { depth = old; }
          } restoreDepth(depth);
          ++depth;
        }
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  if-init-decl:
    files:
      a.cpp: |
        #include <llvm/ADT/StringRef.h>
        using namespace llvm;
        void f() { if (int a(0), upperLimit(3); a) {} }
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  var-macro-after:
    files:
      a.cpp: |
        #include <llvm/ADT/StringRef.h>
        using namespace llvm;
        #define guarded_by(x)
        struct S { function_ref<int()> onEvent guarded_by(m); };
        int f(S s) { return s.onEvent(); }
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  attribute:
    files:
      a.cpp: |
        #include <llvm/ADT/StringRef.h>
        using namespace llvm;
        void f() { extern int x(int) __attribute__((visibility("hidden"), constructor(200))); }
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  lambda-nested-capture:
    files:
      a.cpp: |
        #include <llvm/ADT/StringRef.h>
        using namespace llvm;
        void f(int *v) { auto g = [n = v[0]](auto s) { return s.startswith_lower("a"); }; (void)g; }
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  lambda-paren-param:
    files:
      a.cpp: |
        #include <llvm/ADT/StringRef.h>
        using namespace llvm;
        void f() { auto g = [](function_ref<void(int)> cb, auto s) { return s.startswith_lower("a"); }; (void)g; }
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  sfinae-fallback-in-header:
    files:
      a.cpp: |
        #include <llvm/ADT/StringRef.h>
        using namespace llvm;
        #include "compat.h"
        template <class S>
        auto starts(S s, int) -> decltype(s.startswith_lower("a")) { return s.startswith_lower("a"); }
        bool f(StringRef s) { return starts(s, 0); }
      compat.h: |
        template <class S> bool starts(S s, long) { return s.startswith_insensitive("a"); }
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  overload-default-sfinae:
    files:
      a.cpp: |
        #include <llvm/ADT/StringRef.h>
        using namespace llvm;
        template <class S, class = decltype(std::declval<S>().startswith_insensitive(""))>
        bool starts(S s, int) { return s.startswith_insensitive("a"); }
        template <class S>
        bool starts(S s, long) { return s.startswith_lower("a"); }
        bool f(StringRef s) { return starts(s, 0); }
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
