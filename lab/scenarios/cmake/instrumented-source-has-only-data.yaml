about: The one source with --coverage has no function, so its object calls no runtime.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
    target_sources(app PRIVATE t.cpp)
    set_source_files_properties(t.cpp PROPERTIES COMPILE_OPTIONS --coverage)
  main.cpp: |
    extern int table[];
    int main() { return table[0]; }
cases:
  cov-data-only:
    files:
      t.cpp: |
        int table[4] = {0};
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      t.cpp: |
        int table[4] = {0};
        int first() { return table[0]; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: __gcov
    names: coverage
