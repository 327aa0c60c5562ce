about: make without arguments writes a source while configuring, and a glob then finds it.
needs:
- debian
cases:
  make-in-subfolder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        execute_process(COMMAND make WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}/gen)
        file(GLOB SOURCES table*.c)
        if(NOT SOURCES)
          message(FATAL_ERROR "The tables were not made")
        endif()
        add_library(tables ${SOURCES})
      gen/Makefile: "../table.c: table.in\n\tcp $< $@\n"
      gen/table.in: |
        int table(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
