about: A project calls a command that one of CMake's modules defines for its own use, or brings from another module.
files:
  main.c: |
    int main(void) { return 0; }
cases:
  without-the-module:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(tool C)
        include(CheckTypeSize)
        set_if_not_set(FLAVOUR plain)
        add_executable(tool main.c)
    command: cmake -S . -B build
    expect: block
    symptom: Unknown CMake command "set_if_not_set"
    names: set_if_not_set
  with-the-module:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(tool C)
        include(CTest)
        set_if_not_set(FLAVOUR plain)
        if(NOT FLAVOUR STREQUAL "plain")
          message(FATAL_ERROR "no flavour")
        endif()
        add_executable(tool main.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  brought-along:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(tool C)
        include(CheckCCompilerFlag)
        check_compiler_flag_common_patterns(patterns)
        add_executable(tool main.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
