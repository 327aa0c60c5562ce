about: Two targets differ in their standard. The header's stand-in is named in a declaration, but is no part of the function's symbol.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p CXX)
    set(CMAKE_CXX_STANDARD 14)
    add_library(text text.cpp)
    add_executable(app main.cpp)
    target_compile_features(app PRIVATE cxx_std_17)
    target_link_libraries(app text)
cases:
  parameter-has-that-name:
    files:
      text.h: |
        #pragma once
        #if __cplusplus >= 201703L
        #include <string_view>
        namespace text { using view = std::string_view; }
        #else
        #include <cstddef>
        namespace text { struct view { using size_type = std::size_t; view(const char* = "") {} }; }
        #endif
        int select_camera(int view);
      text.cpp: |
        #include "text.h"
        int select_camera(int view) { return view; }
      main.cpp: |
        #include "text.h"
        int main() { return select_camera(0); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  member-type:
    files:
      text.h: |
        #pragma once
        #if __cplusplus >= 201703L
        #include <string_view>
        namespace text { using string_view = std::string_view; }
        #else
        #include <cstddef>
        namespace text { struct string_view { using size_type = std::size_t; string_view(const char* = "") {} }; }
        #endif
        int reserve_text(text::string_view::size_type n);
      text.cpp: |
        #include "text.h"
        int reserve_text(text::string_view::size_type) { return 0; }
      main.cpp: |
        #include "text.h"
        int main() { return reserve_text(3); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  type-of-another-namespace:
    files:
      text.h: |
        #pragma once
        #if __cplusplus >= 201703L
        #include <string_view>
        namespace text { using string_view = std::string_view; }
        #else
        #include <cstddef>
        namespace text { struct string_view { using size_type = std::size_t; string_view(const char* = "") {} }; }
        #endif
        #include <experimental/string_view>
        int width(std::experimental::string_view s);
      text.cpp: |
        #include "text.h"
        int width(std::experimental::string_view) { return 0; }
      main.cpp: |
        #include "text.h"
        int main() { return width("a"); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  trailing-result:
    files:
      text.h: |
        #pragma once
        #if __cplusplus >= 201703L
        #include <string_view>
        namespace text { using string_view = std::string_view; }
        #else
        #include <cstddef>
        namespace text { struct string_view { using size_type = std::size_t; string_view(const char* = "") {} }; }
        #endif
        auto version_name(int n) -> text::string_view;
      text.cpp: |
        #include "text.h"
        auto version_name(int) -> text::string_view { return "a"; }
      main.cpp: |
        #include "text.h"
        int main() { version_name(1); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  default-value:
    files:
      text.h: |
        #pragma once
        #if __cplusplus >= 201703L
        #include <string_view>
        namespace text { using string_view = std::string_view; }
        #else
        #include <cstddef>
        namespace text { struct string_view { using size_type = std::size_t; string_view(const char* = "") {} }; }
        #endif
        int pad(unsigned long n = sizeof(text::string_view));
      text.cpp: |
        #include "text.h"
        int pad(unsigned long) { return 0; }
      main.cpp: |
        #include "text.h"
        int main() { return pad(1); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
