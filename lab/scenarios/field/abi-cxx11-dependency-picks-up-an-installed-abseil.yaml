about: A bundled dependency builds as C++11 and includes Abseil if it is installed. The installed Abseil needs a later standard.
  CPATH stands in for /usr/include. https://github.com/floe/backscrub/issues/164
needs:
- tf-2.20
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(backdrop CXX)
    add_subdirectory(third_party/tables EXCLUDE_FROM_ALL)
    add_executable(backdrop app.cc)
    target_compile_features(backdrop PRIVATE cxx_std_17)
    target_link_libraries(backdrop tables)
  third_party/tables/CMakeLists.txt: |
    if(CMAKE_COMPILER_IS_GNUCXX)
      set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++11 -Wall")
    endif()
    add_library(tables STATIC src/parser.cpp)
    target_include_directories(tables PUBLIC include)
  third_party/tables/include/tables/base.h: |
    #pragma once
    #if __cplusplus >= 201703L
    #include <string_view>
    #elif __has_include("absl/strings/string_view.h")
    #include "absl/strings/string_view.h"
    #endif
    int parse();
  third_party/tables/src/parser.cpp: |
    #include "tables/base.h"
    int parse() { return 0; }
  app.cc: |
    #include "tables/base.h"
    int main() { return parse(); }
setup: |
  mkdir -p ../usr/include && ln -s $LAB/tf-2.20/lib/python3.11/site-packages/tensorflow/include/absl ../usr/include/absl
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CPATH: $PROJECT/../usr/include
    symptom: absl/\S+ error
    names: absl|abseil|C\+\+ ?1[147]|CXX_STANDARD
    expect: block
  fixed:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CPATH: $PROJECT/../usr/include
    files:
      third_party/tables/CMakeLists.txt: |
        if(CMAKE_COMPILER_IS_GNUCXX)
          set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++17 -Wall")
        endif()
        add_library(tables STATIC src/parser.cpp)
        target_include_directories(tables PUBLIC include)
    expect: pass
  abseil-is-installed-but-not-included:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CPATH: $PROJECT/../usr/include
    files:
      third_party/tables/include/tables/base.h: |
        #pragma once
        #if __cplusplus >= 201703L
        #include <string_view>
        #elif defined(TABLES_USE_ABSL) && __has_include("absl/strings/string_view.h")
        #include "absl/strings/string_view.h"
        #endif
        int parse();
    expect: pass
