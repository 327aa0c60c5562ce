about: The LLVM module parses the version out of llvm-config and accepts only a list of releases. The llvm-config that the user has
  put on PATH is newer. https://github.com/pocl/pocl/issues/1095
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(clrt C CXX)
    list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/cmake")
    option(ENABLE_LLVM "Compile kernels at run time" ON)
    if(ENABLE_LLVM)
      include(LLVM RESULT_VARIABLE RES)
    endif()
    add_library(clrt SHARED lib/context.c)
  cmake/LLVM.cmake: |
    if(DEFINED WITH_LLVM_CONFIG)
      set(LLVM_CONFIG "${WITH_LLVM_CONFIG}")
    else()
      find_program(LLVM_CONFIG NAMES llvm-config llvm-config-14 llvm-config-13 llvm-config-12)
    endif()
    macro(run_llvm_config OUT)
      execute_process(COMMAND "${LLVM_CONFIG}" ${ARGN} OUTPUT_VARIABLE ${OUT} RESULT_VARIABLE STATUS OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(STATUS)
        message(SEND_ERROR "llvm-config ${ARGN} failed")
      endif()
    endmacro()
    run_llvm_config(LLVM_VERSION_FULL --version)
    string(REGEX REPLACE "([0-9]+)\\.([0-9]+).*" "\\1.\\2" LLVM_VERSION "${LLVM_VERSION_FULL}")
    if(LLVM_VERSION MATCHES "^12[.]")
      set(LLVM_MAJOR 12)
    elseif(LLVM_VERSION MATCHES "^13[.]")
      set(LLVM_MAJOR 13)
    elseif(LLVM_VERSION MATCHES "^14[.]")
      set(LLVM_MAJOR 14)
    else()
      message(FATAL_ERROR "This release works with LLVM 12 to 14, not ${LLVM_VERSION}")
    endif()
    add_definitions(-DLLVM_MAJOR=${LLVM_MAJOR})
  lib/context.c: |
    int llvm_major(void) { return LLVM_MAJOR; }
cases:
  latest-on-path:
    env:
      PATH: /usr/lib/llvm-16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: works with LLVM 12 to 14, not 16
    names: LLVM.{0,40}(version|1[246])|llvm-config
  older-named:
    env:
      PATH: /usr/lib/llvm-16/bin:$PATH
    command: cmake -S . -B build -DWITH_LLVM_CONFIG=/usr/bin/llvm-config-14
    then: cmake --build build
    expect: pass
  latest-last-on-path:
    env:
      PATH: $PATH:/usr/lib/llvm-16/bin
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
