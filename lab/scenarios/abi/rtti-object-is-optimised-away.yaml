about: The object is given only to a static function, so the optimiser does without its table.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C CXX)
    add_library(core STATIC core.cpp)
    target_compile_options(core PRIVATE -fno-rtti)
    add_executable(app main.cpp)
    target_link_libraries(app core)
  core.h: |
    class Shape {
     public:
      virtual int sides() const;
    };
  core.cpp: |
    #include "core.h"
    int Shape::sides() const { return 0; }
  main.cpp: |
    #include "core.h"
    class Square : public Shape {
     public:
      int sides() const override { return 0; }
    };
    static int count(const Square &s) { return s.sides(); }
    int main() { Square s; return count(s); }
cases:
  release:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
