about: A condition expands a variable that the user is expected to pass. Without it the condition is malformed. After https://github.com/CopernicaMarketingSoftware/PHP-CPP/issues/470
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(scriptbridge CXX)
    option(BRIDGE_SHARED "Shared library" OFF)
    include(cmake/WordSize.cmake)
    if(BRIDGE_SHARED)
      add_library(bridge SHARED src/value.cpp)
    else()
      add_library(bridge STATIC src/value.cpp)
    endif()
    target_compile_definitions(bridge PUBLIC WORD_BITS=${WORD_BITS})
  cmake/WordSize.cmake: |
    if(${BRIDGE_ARCH} STREQUAL "x86")
      set(WORD_BITS 32)
    else()
      set(WORD_BITS 64)
    endif()
  src/value.cpp: |
    int word_bits() { return WORD_BITS; }
cases:
  not-passed:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unknown arguments specified
    names: BRIDGE_ARCH|STREQUAL
  passed:
    command: cmake -S . -B build -DBRIDGE_ARCH=x86_64
    then: cmake --build build
    expect: pass
  quoted:
    files:
      cmake/WordSize.cmake: |
        if("${BRIDGE_ARCH}" STREQUAL "x86")
          set(WORD_BITS 32)
        else()
          set(WORD_BITS 64)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
