about: An interface library links an excluded library that cannot be built. Nothing links the interface library, so the other
  is never built.
needs:
- debian
cases:
  interface-library-lists-its-headers:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_library(bad EXCLUDE_FROM_ALL bad.cc)
        add_library(i INTERFACE a.h)
        target_link_libraries(i INTERFACE bad)
        add_executable(app main.cc)

      main.cc: |
        int main(void) { return 0; }
      a.h: ''
      bad.cc: |
        #include <nothere.h>
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  program-only-waits-for-the-interface-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_library(bad EXCLUDE_FROM_ALL bad.cc)
        add_library(i INTERFACE)
        target_link_libraries(i INTERFACE bad)
        add_executable(app main.cc)
        add_dependencies(app i)
      main.cc: |
        int main(void) { return 0; }
      bad.cc: |
        #include <nothere.h>
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
