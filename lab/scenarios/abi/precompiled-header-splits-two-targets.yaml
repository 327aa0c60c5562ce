about: The old ABI is defined in a private precompiled header of a library in a subdirectory.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(index CXX)
    add_subdirectory(sdk)
    add_executable(index main.cc)
    target_link_libraries(index PRIVATE tok)
  sdk/CMakeLists.txt: |
    add_library(tok STATIC tok.cc)
    target_include_directories(tok PUBLIC include)
    target_precompile_headers(tok PRIVATE prefix.h)
  sdk/prefix.h: |
    #define _GLIBCXX_USE_CXX11_ABI 0
    #include <cstddef>
  sdk/tok.cc: |
    #include <tok.h>
    int count_tokens(const std::string& t) { return t.size(); }
  sdk/include/tok.h: |
    #include <string>
    int count_tokens(const std::string& text);
  main.cc: |
    #include <tok.h>
    int main() { return count_tokens(""); }
cases:
  private-prefix:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .count_tokens
    names: (?i)CXX11_ABI|string ABI
  define-removed:
    files:
      sdk/prefix.h: |
        #include <cstddef>
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  public-prefix-reaches-both:
    files:
      sdk/CMakeLists.txt: |
        add_library(tok STATIC tok.cc)
        target_include_directories(tok PUBLIC include)
        target_precompile_headers(tok PUBLIC prefix.h)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
