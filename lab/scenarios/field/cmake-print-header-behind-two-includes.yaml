about: The public header, reached through a private one, includes <print>. The compiler accepts C++23 but its library has
  no such header. https://github.com/hyprwm/hyprlang/issues/62
needs:
- gcc-15
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.20)
    project(conflang CXX)
    include(cmake/Revision.cmake)
    set(CMAKE_CXX_STANDARD 23)
    file(GLOB_RECURSE SOURCES CONFIGURE_DEPENDS src/*.cpp)
    add_library(conflang SHARED ${SOURCES})

  include/conflang.hpp: |
    #pragma once
    #include <print>
    int parse();
  compat/print: |
    #pragma once
  src/public.hpp: |
    #include "../include/conflang.hpp"
  src/common.cpp: |
    #include "public.hpp"
    int parse() { return 0; }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
cases:
  gcc-12:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'print: No such file'
    names: print
  gcc-15:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=$LAB/gcc-15/bin/g++
    then: cmake --build build
    expect: pass
  has-include-guard:
    files:
      include/conflang.hpp: |
        #pragma once
        #if __has_include(<print>)
        #include <print>
        #endif
        int parse();
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  fallback-folder-after-a-check:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(conflang CXX)
        include(cmake/Revision.cmake)
        set(CMAKE_CXX_STANDARD 23)
        file(GLOB_RECURSE SOURCES CONFIGURE_DEPENDS src/*.cpp)
        add_library(conflang SHARED ${SOURCES})
        include(CheckIncludeFileCXX)
        check_include_file_cxx(print HAVE_PRINT)
        if(NOT HAVE_PRINT)
          target_include_directories(conflang PRIVATE compat)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
