about: A function with C linkage takes a pointer to a string and never looks into it.
cases:
  opaque-pointer:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 17)
        add_executable(app main.cpp)
        add_library(s STATIC lib/s.cpp)
        target_link_libraries(app s)
        target_compile_definitions(app PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
      s.h: |
        #include <string>
        extern "C" int known(const std::string* s);
      lib/s.cpp: |
        #include "../s.h"
        extern "C" int known(const std::string* s) { return s != nullptr; }
      main.cpp: |
        #include "s.h"
        int main() { return known(nullptr); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
