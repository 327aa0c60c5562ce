about: CXX names the C driver, which compiles C++ but links no C++ runtime. After https://github.com/tank-dev/tank/issues/88
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(arcade CXX)
    set(CMAKE_CXX_STANDARD 14)
    add_subdirectory(engine)
    add_executable(arcade src/main.cpp)
    target_link_libraries(arcade engine)
  engine/CMakeLists.txt: |
    add_library(engine STATIC logger.cpp)
  engine/logger.cpp: |
    #include <iostream>
    void log_line(const char* text) { std::clog << text << '\n'; }
  src/main.cpp: |
    void log_line(const char*);
    int main() { log_line("ready"); }
cases:
  gcc:
    env:
      CXX: gcc
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: 'undefined reference to .std::'
    names: g\+\+|stdc\+\+|\bCXX\b|CXX_COMPILER
  gxx:
    env:
      CXX: g++
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
  gcc-with-the-runtime-named:
    env:
      CXX: gcc
    command: cmake -S . -B build -G Ninja -DCMAKE_CXX_STANDARD_LIBRARIES=-lstdc++
    then: cmake --build build
    expect: pass
  archive-member-is-not-used:
    files:
      src/main.cpp: |
        int main() {}
    env:
      CXX: gcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
