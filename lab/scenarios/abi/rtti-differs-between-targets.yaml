about: A program derives from a class of a library of the build that is compiled without RTTI.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(rtti CXX)
    add_library(shapes shape.cpp)
    target_compile_options(shapes ${SCOPE} -fno-rtti)
    add_executable(app main.cpp ${MORE})
    target_link_libraries(app shapes)
  shape.h: |
    struct Shape {
      virtual ~Shape();
      virtual int corners() const = 0;
    };
  shape.cpp: |
    #include "shape.h"
    Shape::~Shape() {}
  main.cpp: |
    #include "shape.h"
    struct Circle : Shape {
      int corners() const override { return 0; }
    };
    int main() {
      Shape* shape = new Circle;
      return shape->corners();
    }
cases:
  shared:
    command: cmake -S . -B build -DSCOPE=PRIVATE -DBUILD_SHARED_LIBS=ON
    then: cmake --build build
    expect: block
    symptom: undefined reference to .typeinfo for Shape
    names: fno-rtti
  flag-is-passed-on:
    command: cmake -S . -B build -DSCOPE=PUBLIC
    then: cmake --build build
    expect: pass
  program-compiles-the-class-too:
    command: cmake -S . -B build -DSCOPE=PRIVATE -DMORE=shape.cpp
    then: cmake --build build
    expect: pass
  no-virtual-function-is-out-of-line:
    files:
      shape.h: |
        struct Shape {
          Shape();
          virtual ~Shape() = default;
          virtual int corners() const = 0;
        };
      shape.cpp: |
        #include "shape.h"
        Shape::Shape() {}
    command: cmake -S . -B build -DSCOPE=PRIVATE
    then: cmake --build build
    expect: pass
