about: The base has no key function, so each user emits its type information.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C CXX)
    add_library(core STATIC core.cpp)
    target_compile_options(core PRIVATE -fno-rtti)
    add_executable(app main.cpp)
    target_link_libraries(app core)
  core.cpp: |
    #include "core.h"
    Shape::Shape() {}
  main.cpp: |
    #include "core.h"
    class Square : public Shape {
     public:
      int sides() const override { return 0; }
    };
    int main() { Square s; return s.sides(); }
cases:
  pure-by-a-macro:
    files:
      core.h: |
        #define PURE = 0
        class Shape {
         public:
          Shape();
          virtual ~Shape() = default;
          virtual int sides() const PURE;
        };
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  inline-in-another-header:
    files:
      core.h: |
        class Shape {
         public:
          Shape();
          virtual int sides() const;
        };
        #include "core-inl.h"
      core-inl.h: |
        inline int Shape::sides() const { return 1; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
