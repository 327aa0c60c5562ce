about: The function changes a local variable of the same name, so the archive never addresses the global one.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_library(core STATIC core.c)
    add_library(wrap SHARED wrap.c)
    target_link_libraries(wrap PRIVATE core)
    add_executable(app main.c)
    target_link_libraries(app wrap)
  wrap.c: |
    int bump(void);
    int go(void) { return bump(); }
  main.c: |
    int go(void);
    int main(void) { return go() - 1; }
cases:
  pic-shadow:
    files:
      core.c: |
        int counter;
        int bump(void) { int n = 0, counter = 0; return n + ++counter; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      core.c: |
        int counter;
        int bump(void) { int n = 0; return n + ++counter; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: recompile with -fPIC
    names: PIC|POSITION
