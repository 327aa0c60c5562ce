about: Both sides have _GLIBCXX_DEBUG. The library gets it from its source, its precompiled header or -Wp.
cases:
  in-the-source:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
        add_library(sum STATIC lib/sum.cpp)
        target_include_directories(sum PRIVATE .)
        target_link_libraries(app sum)
        target_compile_definitions(app PRIVATE _GLIBCXX_DEBUG)

      sum.h: |
        #include <vector>
        int sum(const std::vector<int>& v);
      main.cpp: |
        #include "sum.h"
        int main() { std::vector<int> v{1}; return sum(v) - 1; }
      lib/sum.cpp: |
        #define _GLIBCXX_DEBUG
        #include "sum.h"
        int sum(const std::vector<int>& v) { return v[0]; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  in-a-precompiled-header:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
        add_library(sum STATIC lib/sum.cpp)
        target_include_directories(sum PRIVATE .)
        target_link_libraries(app sum)
        target_compile_definitions(app PRIVATE _GLIBCXX_DEBUG)
        target_precompile_headers(sum PRIVATE pch.h)
      sum.h: |
        #include <vector>
        int sum(const std::vector<int>& v);
      main.cpp: |
        #include "sum.h"
        int main() { std::vector<int> v{1}; return sum(v) - 1; }
      lib/sum.cpp: |
        #include "sum.h"
        int sum(const std::vector<int>& v) { return v[0]; }
      pch.h: |
        #define _GLIBCXX_DEBUG 1
        #include <vector>
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  through-wp:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
        add_library(sum STATIC lib/sum.cpp)
        target_include_directories(sum PRIVATE .)
        target_link_libraries(app sum)
        target_compile_definitions(app PRIVATE _GLIBCXX_DEBUG)
        target_compile_options(sum PRIVATE -Wp,-D_GLIBCXX_DEBUG)
      sum.h: |
        #include <vector>
        int sum(const std::vector<int>& v);
      main.cpp: |
        #include "sum.h"
        int main() { std::vector<int> v{1}; return sum(v) - 1; }
      lib/sum.cpp: |
        #include "sum.h"
        int sum(const std::vector<int>& v) { return v[0]; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
