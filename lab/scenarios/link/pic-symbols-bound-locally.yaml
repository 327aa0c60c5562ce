about: A linker script among the inputs, or a dynamic list in short form, binds the variable locally, so code without -fPIC links.
needs:
- debian
files:
  core.c: |
    int count;
    int next(void) { return ++count; }
  api.c: |
    int next(void);
    int api(void) { return next(); }
cases:
  script:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(wren C CXX)
        add_library(core STATIC core.c)
        add_library(api SHARED api.c)
        target_link_libraries(api PRIVATE core)
        target_link_libraries(api PRIVATE ${CMAKE_SOURCE_DIR}/e.ld)
      e.ld: |
        VERSION { { global: api; local: *; }; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  dynamic-list:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(wren C CXX)
        add_library(core STATIC core.c)
        add_library(api SHARED api.c)
        target_link_libraries(api PRIVATE core)
        target_link_options(api PRIVATE -Wl,--dynamic-list-cpp-new)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  script-and-a-prebuilt-archive:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(wren C)
        add_library(api SHARED api.c)
        target_link_libraries(api $ENV{HOME}/libcore.a ${PROJECT_SOURCE_DIR}/e.ld)
      e.ld: |
        VERSION { { global: api; local: *; }; }
    setup: gcc -c core.c && ar rc ~/libcore.a core.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
