about: CXX is exported as the site's gcc and not its g++. CMake accepts it, and the C++ programs are then linked without the standard
  library. https://github.com/iLCSoft/LCIO/issues/105
needs:
- debian
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(eventio)
    option(BUILD_SHARED_LIBS "Shared libraries" ON)
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_library(eventio record.cc)
    macro(add_tool name)
      add_executable(${name} ${name}.cc)
      target_link_libraries(${name} eventio)
    endmacro()
    add_tool(dumprecord)
  src/record.cc: |
    #include <string>
    std::string header() { return std::string(40, '='); }
  src/dumprecord.cc: |
    #include <iostream>
    #include <string>
    std::string header();
    int main() { std::cout << header() << "\n"; }
cases:
  cxx-is-gcc:
    env:
      CC: $LAB/gcc-13/bin/gcc
      CXX: $LAB/gcc-13/bin/gcc
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=17
    then: cmake --build build
    expect: block
    symptom: 'undefined reference to .*std::'
    names: \bCXX\b|CXX_COMPILER|g\+\+|stdc\+\+
  cxx-is-gxx:
    env:
      CC: $LAB/gcc-13/bin/gcc
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=17
    then: cmake --build build
    expect: pass
  command-line-overrides-it:
    env:
      CC: $LAB/gcc-13/bin/gcc
      CXX: $LAB/gcc-13/bin/gcc
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=17 -DCMAKE_CXX_COMPILER=$LAB/gcc-13/bin/g++
    then: cmake --build build
    expect: pass
