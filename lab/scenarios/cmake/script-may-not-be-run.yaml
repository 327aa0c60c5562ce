about: The configure starts a script that has lost its execute permission, and tests the result.
needs:
- cmake-4
files:
  prepare.sh: |
    #!/bin/sh
    true
cases:
  no-permission:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo NONE)
        execute_process(COMMAND ${CMAKE_SOURCE_DIR}/prepare.sh RESULT_VARIABLE status)
        if(status)
          message(FATAL_ERROR "prepare.sh: ${status}")
        endif()
    command: cmake -S . -B build
    expect: block
    symptom: Permission denied
    names: Permission denied
  under-cmake-4:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo NONE)
        execute_process(COMMAND ${CMAKE_SOURCE_DIR}/prepare.sh RESULT_VARIABLE status)
        if(status)
          message(FATAL_ERROR "prepare.sh: ${status}")
        endif()
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    expect: block
    symptom: permission denied
    names: permission denied
  has-permission:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo NONE)
        execute_process(COMMAND ${CMAKE_SOURCE_DIR}/prepare.sh RESULT_VARIABLE status)
        if(status)
          message(FATAL_ERROR "prepare.sh: ${status}")
        endif()
    setup: |
      chmod +x prepare.sh
    command: cmake -S . -B build
    expect: pass
  given-permission-first:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo NONE)
        file(CHMOD ${CMAKE_SOURCE_DIR}/prepare.sh PERMISSIONS OWNER_READ OWNER_EXECUTE)
        execute_process(COMMAND ${CMAKE_SOURCE_DIR}/prepare.sh RESULT_VARIABLE status)
        if(status)
          message(FATAL_ERROR "prepare.sh: ${status}")
        endif()
    command: cmake -S . -B build
    expect: pass
  failure-is-fatal:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo NONE)
        execute_process(COMMAND ${CMAKE_SOURCE_DIR}/prepare.sh COMMAND_ERROR_IS_FATAL ANY)
    command: cmake -S . -B build
    expect: block
    symptom: Permission denied
    names: prepare.sh is not executable
