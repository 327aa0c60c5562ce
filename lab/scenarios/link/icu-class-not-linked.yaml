about: ICU is not linked, and its headers are in unicode/ while its library is libicuuc.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
  main.cpp: |
    #include <unicode/unistr.h>
    #include <iostream>

    int main(int argc, char **argv) {
      icu::UnicodeString text("hello");
      text.toUpper();
      return 0;
    }
cases:
  broken:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference|DSO missing
    names: icu
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_link_libraries(app icuuc)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
