about: A system macro gives the function C linkage, so the type is not in its symbol.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p CXX)
    set(CMAKE_CXX_STANDARD 14)
    add_library(text text.cpp)
    add_executable(app main.cpp)
    target_compile_features(app PRIVATE cxx_std_17)
    target_link_libraries(app text)
  text.h: |
    #pragma once
    #include <sys/cdefs.h>
    #if __cplusplus >= 201703L
    #include <string_view>
    namespace text { using string_view = std::string_view; }
    #else
    #include <cstddef>
    namespace text { struct string_view { using size_type = std::size_t; string_view(const char* = "") {} }; }
    #endif
    __BEGIN_DECLS
    int width(const text::string_view* s);
    __END_DECLS
  text.cpp: |
    #include "text.h"
    int width(const text::string_view*) { return 0; }
  main.cpp: |
    #include "text.h"
    int main() { return width(nullptr); }
cases:
  begin-decls:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
