about: A function that takes a string has C linkage through a macro, so it links across two ABIs.
needs:
- debian
cases:
  macro-of-a-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_library(l l.cc)
        target_compile_definitions(l PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app app.cc)
        target_link_libraries(app l)
      app.cc: |
        #include "l.h"
        int main() { std::string s; return go(s); }
      l.h: |
        #pragma once
        #include <string>
        #define EXTERN_C extern "C"
        #define API EXTERN_C __attribute__((visibility("default")))
        API int go(const std::string& s);
      l.cc: |
        #include "l.h"
        int go(const std::string& s) { (void)s; return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  begin-decls-of-glibc:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_library(l l.cc)
        target_compile_definitions(l PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app app.cc)
        target_link_libraries(app l)
      app.cc: |
        #include "l.h"
        int main() { std::string s; return go(s); }
      l.h: |
        #pragma once
        #include <string>
        #include <sys/cdefs.h>
        __BEGIN_DECLS
        int go(const std::string& s);
        __END_DECLS
      l.cc: |
        #include "l.h"
        int go(const std::string& s) { (void)s; return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  own-begin-decls:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_library(l l.cc)
        target_compile_definitions(l PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app app.cc)
        target_link_libraries(app l)
      app.cc: |
        #include "l.h"
        int main() { std::string s; return go(s); }
      l.h: |
        #pragma once
        #include <string>
        #define L_BEGIN_DECLS extern "C" {
        #define L_END_DECLS }
        L_BEGIN_DECLS
        int other(void);
        int go(const std::string& s);
        L_END_DECLS
      l.cc: |
        #include "l.h"
        int go(const std::string& s) { (void)s; return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  macro-is-empty:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_library(l l.cc)
        target_compile_definitions(l PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app app.cc)
        target_link_libraries(app l)
      app.cc: |
        #include "l.h"
        int main() { std::string s; return go(s); }
      l.h: |
        #pragma once
        #include <string>
        #define EXTERN_C
        #define API EXTERN_C __attribute__((visibility("default")))
        API int go(const std::string& s);
      l.cc: |
        #include "l.h"
        int go(const std::string& s) { (void)s; return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: CXX11_ABI
