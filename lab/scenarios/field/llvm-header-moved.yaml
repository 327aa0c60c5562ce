about: >
  A compiler asks llvm-config for its headers and includes one from where another LLVM release keeps it.
  After https://github.com/apache/tvm/issues/14136
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tensorc C CXX)
    include(cmake/FindLLVM.cmake)
    if(EXISTS ${CMAKE_BINARY_DIR}/config.cmake)
      include(${CMAKE_BINARY_DIR}/config.cmake)
    endif()
    set(CMAKE_CXX_STANDARD 17)
    file(GLOB COMPILER_SRCS src/*.cc)
    if(NOT ${USE_LLVM} MATCHES "^(OFF|off|0)$")
      find_llvm(${USE_LLVM})
      include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
      add_definitions(-DTENSORC_LLVM_VERSION=${TENSORC_LLVM_VERSION})
      file(GLOB LLVM_SRCS src/llvm/*.cc)
      list(APPEND COMPILER_SRCS ${LLVM_SRCS})
    endif()
    add_library(tensorc_objs OBJECT ${COMPILER_SRCS})
    add_library(tensorc STATIC $<TARGET_OBJECTS:tensorc_objs>)
  cmake/FindLLVM.cmake: |
    macro(find_llvm use_llvm)
      set(LLVM_CONFIG "${use_llvm}")
      separate_arguments(LLVM_CONFIG)
      execute_process(COMMAND ${LLVM_CONFIG} --cxxflags RESULT_VARIABLE status OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(NOT "${status}" STREQUAL "0")
        message(FATAL_ERROR "Cannot run ${LLVM_CONFIG}")
      endif()
      execute_process(COMMAND ${LLVM_CONFIG} --version OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE)
      string(REGEX REPLACE "^([^.]+)\.([^.])+\.[^.]+.*$" "\\1\\2" TENSORC_LLVM_VERSION ${version})
      string(REGEX MATCHALL "(^| )-I[^ ]*" include_flags ${flags})
      set(LLVM_INCLUDE_DIRS "")
      foreach(flag IN ITEMS ${include_flags})
        string(REGEX REPLACE "(^| )-I" "" folder "${flag}")
        list(APPEND LLVM_INCLUDE_DIRS "${folder}")
      endforeach()
    endmacro()
  build/config.cmake: |
    set(USE_LLVM llvm-config-14)
  src/driver.cc: |
    int driver() { return 0; }
  src/llvm/codegen.cc: |
    #ifdef TENSORC_LLVM_VERSION
    #include <llvm/TargetParser/Triple.h>
    #endif
cases:
  header-of-another-release:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'llvm/TargetParser/Triple.h: No such file'
    names: llvm/TargetParser/Triple\.h
  release-that-has-it:
    files:
      build/config.cmake: |
        set(USE_LLVM llvm-config-16)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  chosen-by-version:
    files:
      src/llvm/codegen.cc: |
        #if TENSORC_LLVM_VERSION >= 160
        #include <llvm/TargetParser/Triple.h>
        #else
        #include <llvm/ADT/Triple.h>
        #endif
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
