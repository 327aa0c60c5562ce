about: An optimiser does without the object that a static function returns, and so without its base's type information.
needs:
  - debian
cases:
  heap-object-in-a-static-factory:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_library(c c.cpp)
        target_compile_options(c PRIVATE -fno-rtti)
        add_executable(a a.cpp)
        target_link_libraries(a c)
      c.h: |
        struct B { virtual int n() const; };
      c.cpp: |
        #include "c.h"
        int B::n() const {return 1;}
      a.cpp: |
        #include "c.h"
        struct D : B { int n() const override {return 0;} };
        static B* make(){ return new D; }
        int main(){ return make()->n(); }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
  exported-factory:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_library(c c.cpp)
        target_compile_options(c PRIVATE -fno-rtti)
        add_executable(a a.cpp)
        target_link_libraries(a c)
      c.h: |
        struct B { virtual int n() const; };
      c.cpp: |
        #include "c.h"
        int B::n() const {return 1;}
      a.cpp: |
        #include "c.h"
        struct D : B { int n() const override {return 0;} };
        B* make(){ return new D; }
        int main(){ return make()->n(); }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: typeinfo for
    names: rtti
