about: The call is in a constructor, a template or a _Generic branch that the program never chooses, so it is not emitted.
files:
  extra.h: |
    int dump_state(int n);
cases:
  unused-ctor:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        add_library(extra STATIC extra.cpp)
      main.cpp: |
        #include "extra.h"
        struct Run { int n; Run() : n(0) {} explicit Run(int k) : n(dump_state(k)) {} };
        int main() { Run r; return r.n; }
      extra.cpp: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  unused-ctor-body:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        add_library(extra STATIC extra.cpp)
      main.cpp: |
        #include "extra.h"
        struct Run { int n; Run() { n = 0; } explicit Run(int k) { n = dump_state(k); } };
        int main() { Run r = Run(); return r.n; }
      extra.cpp: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  specialised-fn:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        add_library(extra STATIC extra.cpp)
      main.cpp: |
        #include "extra.h"
        template <class T> int work(T n) { return dump_state(n); }
        template <> int work<int>(int) { return 0; }
        int main(int argc, char**) { return work(argc); }
      extra.cpp: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  class-template-other:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        add_library(extra STATIC extra.cpp)
      main.cpp: |
        #include "extra.h"
        template <class T> struct Gpu { int run(int n) { return dump_state(n); } };
        #include <functional>
        struct Cpu { std::function<int(int)> run; };
        int main() { Cpu c{[](int) { return 0; }}; return c.run(1); }
      extra.cpp: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  generic-select:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        add_library(extra STATIC extra.c)
      main.c: |
        #include "extra.h"
        static int plain(float x) { return 0; }
        #define show(x) _Generic((x), int: dump_state(1), float: plain(x))
        int main(void) { return show(1.0f); }
      extra.c: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        add_library(extra STATIC extra.cpp)
      main.cpp: |
        #include "extra.h"
        struct Run { int n; explicit Run(int k) : n(dump_state(k)) {} };
        int main() { Run r(0); return r.n; }
      extra.cpp: |
        int dump_state(int n) { return n; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: undefined reference to .dump_state
    names: dump_state
