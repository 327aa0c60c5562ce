about: A forced header, or a declaration in the shared library, hides the variable, so the archive may address it directly.
files:
  core.c: |
    int counter;
    int bump(void) { return ++counter; }
  main.c: |
    int go(void);
    int main(void) { return go() - 1; }
cases:
  pic-forced-hidden:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_library(core STATIC core.c)
        add_library(wrap SHARED wrap.c)
        target_link_libraries(wrap PRIVATE core)
        add_executable(app main.c)
        target_link_libraries(app wrap)
        target_compile_options(core PRIVATE -include ${CMAKE_SOURCE_DIR}/hidden.h)
      wrap.c: |
        int bump(void);
        int go(void) { return bump(); }
      hidden.h: |
        #pragma GCC visibility push(hidden)
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  pic-hidden-in-user:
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
        extern int counter __attribute__((visibility("hidden")));
        int peek(void) { return counter; }
        int bump(void);
        int go(void) { return bump(); }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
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
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: recompile with -fPIC
    names: PIC|POSITION
