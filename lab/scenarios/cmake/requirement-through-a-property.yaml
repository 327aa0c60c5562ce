about: A target copies another's INTERFACE_COMPILE_OPTIONS by a generator expression, which takes in those of its libraries.
needs: []
files:
  main.c: |
    int main(void) { return 0; }
cases:
  flag-of-a-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_library(base INTERFACE)
        target_compile_options(base INTERFACE -fno-such)
        add_library(core INTERFACE)
        target_link_libraries(core INTERFACE base)
        add_library(facade INTERFACE)
        target_compile_options(facade INTERFACE $<TARGET_PROPERTY:core,INTERFACE_COMPILE_OPTIONS>)
        add_executable(demo main.c)
        target_link_libraries(demo PRIVATE facade)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unrecognized command-line option
    names: -fno-such
  good-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_library(base INTERFACE)
        target_compile_options(base INTERFACE -fno-common)
        add_library(core INTERFACE)
        target_link_libraries(core INTERFACE base)
        add_library(facade INTERFACE)
        target_compile_options(facade INTERFACE $<TARGET_PROPERTY:core,INTERFACE_COMPILE_OPTIONS>)
        add_executable(demo main.c)
        target_link_libraries(demo PRIVATE facade)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  library-is-only-linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_library(base INTERFACE)
        target_compile_options(base INTERFACE -fno-such)
        add_library(core INTERFACE)
        target_link_libraries(core INTERFACE $<LINK_ONLY:base>)
        add_library(facade INTERFACE)
        target_compile_options(facade INTERFACE $<TARGET_PROPERTY:core,INTERFACE_COMPILE_OPTIONS>)
        add_executable(demo main.c)
        target_link_libraries(demo PRIVATE facade)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
