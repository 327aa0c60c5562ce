about: Two targets differ in string ABI. A header has an alias of std::string, and no symbol that crosses depends on it.
needs:
- debian
cases:
  const-parameter-is-named-like-the-alias:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_library(core STATIC core.cc)
        target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app main.cc)
        target_link_libraries(app core)
      main.cc: |
        #include "core.h"
        int main() { return f(""); }
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        using text = std::string;
        int f(const char *const text);
      core.cc: |
        #include "core.h"
        int f(const char *const text) { return !text; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  parameter-name-starts-a-line:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_library(core STATIC core.cc)
        target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app main.cc)
        target_link_libraries(app core)
      main.cc: |
        #include "core.h"
        int main() { return f(""); }
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        using text = std::string;
        int f(const char *
              text);
      core.cc: |
        #include "core.h"
        int f(const char *text) { return !text; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  union-in-a-namespace-hides-the-alias:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_library(core STATIC core.cc)
        target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app main.cc)
        target_link_libraries(app core)
      main.cc: |
        #include "core.h"
        int main() { return raw::f({}); }
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        using Name = std::string;
        namespace raw { union Name { int i; }; int f(Name n); }
      core.cc: |
        #include "core.h"
        int raw::f(Name) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  typedef-of-two-names-hides-the-alias:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_library(core STATIC core.cc)
        target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app main.cc)
        target_link_libraries(app core)
      main.cc: |
        #include "core.h"
        int main() { return S::f(""); }
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        using Name = std::string;
        struct S { using Id = int; typedef const char *Name, *Other; static int f(Name n); };
      core.cc: |
        #include "core.h"
        int S::f(Name) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  alias-is-only-in-noexcept:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_library(core STATIC core.cc)
        target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app main.cc)
        target_link_libraries(app core)
      main.cc: |
        #include "core.h"
        int main() { return f(1); }
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        using Name = std::string;
        int f(int n) noexcept(sizeof(Name) > 0);
      core.cc: |
        #include "core.h"
        int f(int) noexcept(sizeof(Name) > 0) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  alias-is-an-argument-of-a-trait:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_library(core STATIC core.cc)
        target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app main.cc)
        target_link_libraries(app core)
      main.cc: |
        #include "core.h"
        int main() { return f(0); }
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        using Name = std::string;
        template <class A, class B, class C> struct Size { using type = int; };
        int f(Size<int, Name, int>::type n);
      core.cc: |
        #include "core.h"
        int f(int) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
