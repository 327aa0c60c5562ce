about: The constructed class does not derive from the library's class.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C CXX)
    add_library(core STATIC core.cpp)
    target_compile_options(core PRIVATE -fno-rtti)
    add_executable(app main.cpp)
    target_link_libraries(app core)
  core.h: |
    #pragma once
    class Shape {
     public:
      virtual ~Shape();
      virtual int sides() const;
    };
  core.cpp: |
    #include "core.h"
    Shape::~Shape() {}
    int Shape::sides() const { return 0; }
cases:
  namesake-base:
    files:
      main.cpp: |
        #include "core.h"
        namespace ui {
        struct Shape { virtual int sides() const { return 1; } };
        class Square : public Shape {
         public:
          int sides() const override { return 0; }
        };
        }
        using ui::Square;
        int main() { Square s; Shape other; return other.sides(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  switched-off:
    files:
      main.cpp: |
        #include "core.h"
        #ifdef WITH_PLUGINS
        class Square : public Shape {
         public:
          int sides() const override { return 0; }
        };
        #else
        struct Square { int sides() const { return 0; } };
        #endif
        int main() { Square s; return s.sides(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
