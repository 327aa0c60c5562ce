about: A shared library has an instrumenting flag, and either links the runtime or calls none of it.
needs:
- debian
cases:
  flag-in-shared-library-create-flags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_library(d SHARED f.c)
        target_compile_options(d PRIVATE --coverage)
        set(CMAKE_SHARED_LIBRARY_CREATE_C_FLAGS "${CMAKE_SHARED_LIBRARY_CREATE_C_FLAGS} --coverage")
        add_executable(app main.c)
        target_link_libraries(app d)
      main.c: |
        int f(void);
        int main(void) { return f() - 1; }
      f.c: |
        int counter;
        int f(void) { return ++counter; }
    command: cmake -S . -B build
    then: |-
      cmake --build build
      build/app
    expect: pass
  coverage-filter-leaves-the-library-out:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_library(d SHARED f.c)
        target_compile_options(d PRIVATE --coverage -fprofile-filter-files=src/.*)
        add_executable(app main.c)
        target_link_libraries(app d)
      main.c: |
        int f(void);
        int main(void) { return f() - 1; }
      f.c: |
        int counter;
        int f(void) { return ++counter; }
    command: cmake -S . -B build
    then: |-
      cmake --build build
      build/app
    expect: pass
  function-opts-out-of-coverage:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_library(d SHARED f.c)
        target_compile_options(d PRIVATE --coverage)
        add_executable(app main.c)
        target_link_libraries(app d)
      main.c: |
        int f(void);
        int main(void) { return f() - 1; }
      f.c: |
        __attribute__((no_profile_instrument_function)) int f(void) { return 1; }
    command: cmake -S . -B build
    then: |-
      cmake --build build
      build/app
    expect: pass
    may_warn: true
