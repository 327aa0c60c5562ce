about: >
  The project was checked out with CRLF line ends. CMake, the compiler and Python do not mind, but the kernel and
  the shell do.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.19)
    project(ruff C)
    set(HOW direct CACHE STRING "How table.h is made")
    set(script ${CMAKE_SOURCE_DIR}/table.sh)
    if(HOW STREQUAL "direct")
      add_custom_command(OUTPUT table.h COMMAND ${script} > table.h)
    elseif(HOW STREQUAL "shell")
      add_custom_command(OUTPUT table.h COMMAND sh ${script} > table.h)
    elseif(HOW STREQUAL "python")
      add_custom_command(OUTPUT table.h COMMAND /usr/bin/python3 ${CMAKE_SOURCE_DIR}/table.py > table.h)
    else()
      execute_process(COMMAND ${script} OUTPUT_FILE table.h RESULT_VARIABLE status)
      if(NOT status EQUAL 0)
        message(FATAL_ERROR "Could not make the table")
      endif()
    endif()
    add_executable(ruff main.c table.h)
    target_include_directories(ruff PRIVATE ${CMAKE_BINARY_DIR})
  table.sh: |
    #!/bin/sh
    for name in ZERO NONE; do
      echo "#define $name 0"
    done
  table.py: |
    #!/usr/bin/env python3
    print("#define ZERO 0")
  main.c: |
    #include "table.h"
    int main(void) { return ZERO; }
setup: chmod +x table.* && sed -i 's/$/\r/' *
cases:
  run-directly:
    command: cmake -S . -B build
    then: &build cmake --build build
    expect: block
    symptom: 'table.sh: not found'
    names: &cause table.sh has CRLF
  run-by-a-shell:
    command: cmake -S . -B build -DHOW=shell
    then: *build
    expect: block
    symptom: Syntax error
    names: *cause
  run-while-configuring:
    command: cmake -S . -B build -DHOW=configure
    then: *build
    expect: block
    symptom: Could not make the table
    names: *cause
  run-by-python:
    command: cmake -S . -B build -DHOW=python
    then: *build
    expect: pass
  only-the-script-repaired:
    setup: perl -pi -e 's/\r$//' table.sh
    command: cmake -S . -B build
    then: *build
    expect: pass
