about: A tool is given only the start of the names that it writes, and a glob then finds the files.
needs:
- debian
cases:
  split-prefix:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        execute_process(COMMAND split -l 1 --additional-suffix=.c ${CMAKE_SOURCE_DIR}/tables.txt ${CMAKE_SOURCE_DIR}/parts/part_)
        file(GLOB SOURCES parts/*.c)
        add_library(made ${SOURCES})
      tables.txt: |
        int a = 1;
        int b = 2;
      parts/README: |
        The tables are split into this folder.
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
