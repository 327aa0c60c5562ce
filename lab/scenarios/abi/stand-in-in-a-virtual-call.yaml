about: The program calls a virtual function through a pointer, so its link needs no symbol with either type.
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
    #if __cplusplus >= 201703L
    #include <string_view>
    namespace text { using string_view = std::string_view; }
    #else
    #include <cstddef>
    namespace text { struct string_view { using size_type = std::size_t; string_view(const char* = "") {} }; }
    #endif
    struct Sink { virtual int emit(const text::string_view& s); };
    Sink* sink();
  text.cpp: |
    #include "text.h"
    int Sink::emit(const text::string_view&) { return 0; }
    Sink* sink() { static Sink s; return &s; }
  main.cpp: |
    #include "text.h"
    int main() { return sink()->emit("a"); }
cases:
  virtual:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
