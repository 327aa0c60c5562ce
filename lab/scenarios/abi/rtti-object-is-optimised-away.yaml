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
  on-the-heap:
    files:
      main.cpp: |
        #include "core.h"
        struct Square : Shape { int sides() const override { return 0; } };
        int main() { Shape* s = new Square; return s->sides(); }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
  on-the-heap-and-given-away:
    files:
      core.h: |
        struct Shape { virtual int sides() const; };
        int count(const Shape*);
      core.cpp: |
        #include "core.h"
        int Shape::sides() const { return 0; }
        int count(const Shape* s) { return s->sides(); }
      main.cpp: |
        #include "core.h"
        #include <memory>
        struct Square : Shape { int sides() const override { return 0; } };
        int main() { auto s = std::make_unique<Square>(); return count(s.get()); }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: undefined reference to .typeinfo for Shape
    names: fno-rtti
