about: The macro comes from COMPILE_DEFINITIONS_RELEASE, which counts on a source always, and on a target or directory under
  the old CMP0043.
files:
  main.c: |
    #include <stdio.h>
    int main(void) { printf("%d\n", MAX_USERS); return 0; }
cases:
  target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 2.8.12)
        project(demo C)
        if(SMALL_BUILD)
        add_definitions(-DMAX_USERS=1)
        endif()
        add_executable(app main.c)
        set_property(TARGET app PROPERTY COMPILE_DEFINITIONS_RELEASE MAX_USERS=2)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
  directory:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 2.8.12)
        project(demo C)
        if(SMALL_BUILD)
        add_definitions(-DMAX_USERS=1)
        endif()
        add_executable(app main.c)
        set_property(DIRECTORY APPEND PROPERTY COMPILE_DEFINITIONS_RELEASE MAX_USERS=2)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
  source:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        if(SMALL_BUILD)
        add_definitions(-DMAX_USERS=1)
        endif()
        add_executable(app main.c)
        set_property(SOURCE main.c PROPERTY COMPILE_DEFINITIONS_RELEASE MAX_USERS=2)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
