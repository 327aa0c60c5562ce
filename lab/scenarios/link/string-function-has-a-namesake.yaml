about: The program calls the C library, a standard stream or a pointer, and never the function of the same name that takes
  a string.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_library(core SHARED core.cpp)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE core)
    target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
cases:
  old-libc-namesake:
    files:
      core.h: |
        #include <string>
        #include <cstdio>
        struct Db { int remove(const std::string& p); };
        int ping();
      core.cpp: |
        #include "core.h"
        int Db::remove(const std::string&) { return 0; }
        int ping() { return 0; }
      main.cpp: |
        #include "core.h"
        int main() { remove("absent.tmp"); return ping(); }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  old-member-namesake:
    files:
      core.h: |
        #include <string>
        #include <fstream>
        struct Db { int open(const std::string& p); };
        int ping();
      core.cpp: |
        #include "core.h"
        int Db::open(const std::string&) { return 0; }
        int ping() { return 0; }
      main.cpp: |
        #include "core.h"
        int main() { auto f = std::ifstream(); f.open("x"); return ping(); }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  old-own-static-namesake:
    files:
      core.h: |
        #include <string>
        namespace core { int parse(const std::string& p); }
        int ping();
      core.cpp: |
        #include "core.h"
        int core::parse(const std::string&) { return 0; }
        int ping() { return 0; }
      main.cpp: |
        #include "core.h"
        int main() { int (*parse)(int) = [](int) { return 0; }; return parse(1) + ping(); }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      core.h: |
        #include <string>
        #include <cstdio>
        struct Db { int remove(const std::string& p); };
        int ping();
      core.cpp: |
        #include "core.h"
        int Db::remove(const std::string&) { return 0; }
        int ping() { return 0; }
      main.cpp: |
        #include "core.h"
        int main() { Db().remove("absent.tmp"); return ping(); }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: undefined reference to .Db::remove
    names: remove|ABI
