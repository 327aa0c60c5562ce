about: A C++23 plugin includes <format>. The selected Clang uses a standard library that has no such header. https://github.com/shuffle2/LpcAnalyzer/issues/1
needs:
- debian
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(bus_decoder)
    set(CMAKE_CXX_STANDARD 23)
    set(CMAKE_CXX_STANDARD_REQUIRED YES)
    include(sdk/ProbeSDKConfig.cmake)
    if(NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
      message(FATAL_ERROR "The SDK is for 64-bit hosts")
    endif()
    function(make_decoder name)
      cmake_parse_arguments(arg "" "" "FILES" ${ARGN})
      add_library(${name} MODULE ${arg_FILES})
      target_link_libraries(${name} PRIVATE Probe::SDK)
      set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/decoders)
    endfunction()
    make_decoder(bus_decoder FILES BusDecoder.cpp)
  sdk/ProbeSDKConfig.cmake: |
    add_library(Probe::SDK INTERFACE IMPORTED)
    set_target_properties(Probe::SDK PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_CURRENT_LIST_DIR}/include)
  sdk/include/Probe.h: |
    using Sample = unsigned;
  BusDecoder.h: |
    #pragma once
    #include <Probe.h>
    #include <string>
    std::string label(Sample);
  BusDecoder.cpp: |
    #include "BusDecoder.h"
    #include <format>
    std::string label(Sample s) { return std::format("{:x}", s); }
cases:
  old-library:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-16
    then: cmake --build build
    expect: block
    symptom: '''format'' file not found'
    names: \bformat\b
  fixed:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=$LAB/gcc-13/bin/g++
    then: cmake --build build
    expect: pass
  sdk-ships-a-stand-in:
    files:
      sdk/include/format: |
        #pragma once
        #include <string>
        namespace std { inline string format(const char*, unsigned v) { return to_string(v); } }
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-16
    then: cmake --build build
    expect: pass
