about: An interface has its own class called string, so the two string ABIs never meet.
cases:
  own-class:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(core STATIC core.cpp)
        target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(app main.cpp)
        target_link_libraries(app core)
      core.h: |
        #pragma once
        namespace core {
        class string {
         public:
          const char *text;
        };
        int greet(const string &name);
        }
      core.cpp: |
        #include "core.h"
        namespace core {
        int greet(const string &name) { return !name.text; }
        }
      main.cpp: |
        #include "core.h"
        int main() { core::string name{"x"}; return core::greet(name); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
