about: Two targets differ in string ABI or debug containers. A header has an alias of a standard type, and no symbol that
  crosses depends on it.
cases:
  parameter-is-named-like-the-alias:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo CXX)
        add_library(core STATIC core.cpp)
        target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE core)
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        #include <map>
        using path = std::string;
        int open_file(const char *path);
      core.cpp: |
        #include "core.h"
        int open_file(const char *path) { return !path; }
      main.cpp: |
        #include "core.h"
        int main() { return open_file("a"); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  alias-is-in-another-namespace:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo CXX)
        add_library(core STATIC core.cpp)
        target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE core)
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        #include <map>
        #include "text.h"
        namespace detail { using Text = std::string; }
        int measure(Text text);
      core.cpp: |
        #include "core.h"
        int measure(Text text) { return text.size; }
      main.cpp: |
        #include "core.h"
        int main() { return measure({"", 0}); }
      text.h: |
        struct Text { const char *data; int size; };
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  c-handle-to-a-vector-of-strings:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo CXX)
        add_library(core STATIC core.cpp)
        target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE core)
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        #include <map>
        using Names = std::vector<std::string>;
        extern "C" Names *names_new();
        extern "C" int names_count(const Names *names);
      core.cpp: |
        #include "core.h"
        Names *names_new() { return new Names; }
        int names_count(const Names *names) { return names->size(); }
      main.cpp: |
        #include "core.h"
        int main() { return names_count(names_new()); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  c-handle-under-debug-containers:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo CXX)
        add_library(core STATIC core.cpp)
        target_compile_definitions(core PRIVATE _GLIBCXX_DEBUG)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE core)
      core.h: |
        #pragma once
        #include <vector>
        using Ints = std::vector<int>;
        extern "C" {
        Ints *ints_new();
        int ints_count(const Ints *ints);
        }
      core.cpp: |
        #include "core.h"
        Ints *ints_new() { return new Ints; }
        int ints_count(const Ints *ints) { return ints->size(); }
      main.cpp: |
        #include "core.h"
        int main() { return ints_count(ints_new()); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  alias-only-selects-a-trait:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo CXX)
        add_library(core STATIC core.cpp)
        target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE core)
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        #include <map>
        using Text = std::string;
        template <class T> struct Traits { typedef int id; };
        int f(Traits<Text>::id v);
      core.cpp: |
        #include "core.h"
        int f(int) { return 0; }
      main.cpp: |
        #include "core.h"
        int main() { return f(1); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
