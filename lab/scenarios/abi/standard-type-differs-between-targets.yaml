about: A header's own string_view gives way to the standard one under C++17, and only one of two targets asks for that.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(notes CXX)
    if(NOT CMAKE_CXX_STANDARD)
      set(CMAKE_CXX_STANDARD 14)
    endif()
    add_library(text text.cpp)
    add_executable(app main.cpp ${MORE})
    target_compile_features(app PRIVATE cxx_std_17)
    target_link_libraries(app text)
  text.h: |
    #if __cplusplus >= 201703L
    #include <string_view>
    namespace text { using view = std::string_view; }
    #else
    namespace text { struct view { view(const char*) {} }; }
    #endif
    namespace text { int width(view words); int height(int lines); }
  text.cpp: |
    #include "text.h"
    int text::width(view) { return 0; }
    int text::height(int) { return 0; }
  main.cpp: |
    #include "text.h"
    int main() { return text::width("one"); }
cases:
  standards-differ:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .text::width
    names: C\+\+14
  one-standard: &healthy
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=17
    then: cmake --build build && build/app
    expect: pass
  program-compiles-the-function-too:
    <<: *healthy
    command: cmake -S . -B build -DMORE=text.cpp
  call-takes-no-such-type:
    <<: *healthy
    command: cmake -S . -B build
    files:
      main.cpp: |
        #include "text.h"
        int main() { return text::height(1); }
  library-has-both-overloads:
    <<: *healthy
    command: cmake -S . -B build -DMORE=modern.cpp
    files:
      modern.cpp: |
        #include "text.h"
        int text::width(view) { return 0; }
  c-linkage:
    <<: *healthy
    command: cmake -S . -B build
    files:
      text.h: |
        #if __cplusplus >= 201703L
        #include <string_view>
        using view = std::string_view;
        #else
        struct view { unsigned long size; const char* data; };
        #endif
        extern "C" { int width(view words); }
      text.cpp: |
        #include "text.h"
        int width(view) { return 0; }
      main.cpp: |
        #include "text.h"
        int main() { return width("one"); }
