about: A script lists the sources that get the definition.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C)
    if(SMALL_BUILD)
    add_definitions(-DMAX_USERS=1)
    endif()
    add_executable(app main.c)
    execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/list-sources.sh OUTPUT_VARIABLE F OUTPUT_STRIP_TRAILING_WHITESPACE)
    set_source_files_properties(${F} PROPERTIES COMPILE_DEFINITIONS MAX_USERS=2)
  main.c: |
    #include <stdio.h>
    int main(void) { printf("%d\n", MAX_USERS); return 0; }
  list-sources.sh: |
    echo main.c
cases:
  listed:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
