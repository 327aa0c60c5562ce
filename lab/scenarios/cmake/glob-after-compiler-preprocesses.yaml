about: cc -E writes a source while configuring, and a glob then finds it. This -E is not that of cmake.
needs:
- debian
cases:
  glued-output:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        execute_process(COMMAND cc -E -P -x c ${CMAKE_SOURCE_DIR}/table.in -o${CMAKE_SOURCE_DIR}/table.c)
        file(GLOB SOURCES table*.c)
        if(NOT SOURCES)
          message(FATAL_ERROR "The tables were not made")
        endif()
        add_library(tables ${SOURCES})
      table.in: |
        int table(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
