about: A prebuilt ASan archive is linked and never used. Its function is named like a standard method, and the program has
  a namesake.
needs:
- debian
cases:
  constructor-initializes-a-member-of-that-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_executable(app main.cc)
        target_link_libraries(app PRIVATE ${CMAKE_SOURCE_DIR}/libcore.a)
      main.cc: |
        #include "core.h"
        #include "v.h"
        Span::Span(int s, int n) : start(s), length(n) {}
        int main() { Span v(0, 0); return v.start; }
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        int length(const char *n);
      core.cc: |
        #include "core.h"
        int length(const char *n) { return 0; }
      v.h: |
        struct Span { int start; int length; Span(int s, int n); };
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
    setup: g++ -fsanitize=address -c core.cc && ar rcs libcore.a core.o && rm core.o core.cc
  second-variable-of-a-declaration:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_executable(app main.cc)
        target_link_libraries(app PRIVATE ${CMAKE_SOURCE_DIR}/libcore.a)
      main.cc: |
        #include "core.h"
        int main() { std::vector<int> a(3), data(3); return a[0]+data[0]; }
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        int data(int n);
      core.cc: |
        #include "core.h"
        int data(int n) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
    setup: g++ -fsanitize=address -c core.cc && ar rcs libcore.a core.o && rm core.o core.cc
  callable-parameter-has-that-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_executable(app main.cc)
        target_link_libraries(app PRIVATE ${CMAKE_SOURCE_DIR}/libcore.a)
      main.cc: |
        #include "core.h"
        template <class F> int run(F compare) { return compare(1); }
        int main() { return run([](int) { return 0; }); }
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        int compare(int n);
      core.cc: |
        #include "core.h"
        int compare(int n) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
    setup: g++ -fsanitize=address -c core.cc && ar rcs libcore.a core.o && rm core.o core.cc
  local-function-object-has-that-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_executable(app main.cc)
        target_link_libraries(app PRIVATE ${CMAKE_SOURCE_DIR}/libcore.a)
      main.cc: |
        #include "core.h"
        struct Cmp { int operator()(int) const { return 0; } };
        int main() { Cmp compare; return compare(1); }
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        int compare(int n);
      core.cc: |
        #include "core.h"
        int compare(int n) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
    setup: g++ -fsanitize=address -c core.cc && ar rcs libcore.a core.o && rm core.o core.cc
  function-member-in-a-header-has-that-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_executable(app main.cc)
        target_link_libraries(app PRIVATE ${CMAKE_SOURCE_DIR}/libcore.a)
      main.cc: |
        #include "core.h"
        #include "v.h"
        int S::run() { return compare(1); }
        int main() { S s; s.compare = [](int) { return 0; }; return s.run(); }
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        int compare(int n);
      core.cc: |
        #include "core.h"
        int compare(int n) { return 0; }
      v.h: |
        #include <functional>
        struct S { std::function<int(int)> compare; int run(); };
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
    setup: g++ -fsanitize=address -c core.cc && ar rcs libcore.a core.o && rm core.o core.cc
  macro-argument-becomes-a-method-call:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_executable(app main.cc)
        target_link_libraries(app PRIVATE ${CMAKE_SOURCE_DIR}/libcore.a)
      main.cc: |
        #include "core.h"
        #include <set>
        #define ON(o, call) o.call
        int main() { std::set<int> s; return ON(s, count(1)); }
      core.h: |
        #pragma once
        #include <string>
        #include <vector>
        int count(int n);
      core.cc: |
        #include "core.h"
        int count(int n) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
    setup: g++ -fsanitize=address -c core.cc && ar rcs libcore.a core.o && rm core.o core.cc
