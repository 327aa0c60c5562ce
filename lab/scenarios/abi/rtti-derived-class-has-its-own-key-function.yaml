about: The derived class has its table where its own virtual function is compiled, which is without RTTI too. The program
  only constructs it.
files: {}
cases:
  in-the-library:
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
        class Square : public Shape {
         public:
          int sides() const override;
        };
      core.cpp: |
        #include "core.h"
        Shape::~Shape() {}
        int Shape::sides() const { return 0; }
        int Square::sides() const { return 0; }
      main.cpp: |
        #include "core.h"
        int main() { Square s; return s.sides(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  made-with-new:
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
        class Square : public Shape {
         public:
          Square();
          int sides() const override;
        };
      core.cpp: |
        #include "core.h"
        Shape::~Shape() {}
        int Shape::sides() const { return 0; }
        Square::Square() {}
        int Square::sides() const { return 0; }
      main.cpp: |
        #include "core.h"
        int main() { Shape *s = new Square; int n = s->sides(); delete s; return n; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  shared-with-clang:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(core SHARED core.cpp)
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
        class Square : public Shape {
         public:
          int sides() const override;
        };
      core.cpp: |
        #include "core.h"
        Shape::~Shape() {}
        int Shape::sides() const { return 0; }
        int Square::sides() const { return 0; }
      main.cpp: |
        #include "core.h"
        int main() { Square s; return s.sides(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    env:
      CXX: clang++-16
  source-without-rtti:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(core STATIC core.cpp)
        target_compile_options(core PRIVATE -fno-rtti)
        add_executable(app main.cpp)
        target_link_libraries(app core)
        target_sources(app PRIVATE sq.cpp)
        set_source_files_properties(sq.cpp PROPERTIES COMPILE_FLAGS -fno-rtti)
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
      main.cpp: |
        #include "sq.h"
        int main() { Square s; return s.sides(); }
      sq.h: |
        #include "core.h"
        class Square : public Shape {
         public:
          int sides() const override;
        };
      sq.cpp: |
        #include "sq.h"
        int Square::sides() const { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
