about: A function with C linkage links across two string ABIs, whatever it takes. One with C++ linkage beside it does not.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(app CXX)
    add_library(note STATIC note.cc)
    add_executable(app app.cc)
    target_link_libraries(app note)
    target_compile_definitions(app PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
  note.cc: |
    #include "note.h"
    int note(const std::string &) { return 0; }
  app.cc: |
    #include "note.h"
    int main() { return note(std::string("a")); }
cases:
  on-the-declaration:
    files:
      note.h: |
        #include <string>
        extern "C" int note(const std::string &text);
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  in-a-block:
    files:
      note.h: |
        #include <string>
        extern "C" {
        struct level { int n; };
        int note(const std::string &text);
        }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  by-a-macro:
    files:
      note.h: |
        #include <string>
        #define NOTE_API extern "C"
        NOTE_API int note(const std::string &text);
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  in-a-guarded-block:
    files:
      note.h: |
        #include <string>
        #ifdef __cplusplus
        extern "C" {
        #endif
        int note(const std::string &text);
        #ifdef __cplusplus
        }
        #endif
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  plain-extern:
    files:
      note.h: |
        #include <string>
        extern "C" int version();
        extern int note(const std::string &text);
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference
    names: CXX11_ABI
  after-a-block:
    files:
      note.h: |
        #include <string>
        extern "C" {
        int version();
        }
        int note(const std::string &text);
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference
    names: CXX11_ABI
  after-a-macro:
    files:
      note.h: |
        #include <string>
        #define NOTE_API extern "C"
        int note(const std::string &text);
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference
    names: CXX11_ABI
  in-a-comment:
    files:
      note.h: |
        #include <string>
        // not extern "C"
        int note(const std::string &text);
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference
    names: CXX11_ABI
