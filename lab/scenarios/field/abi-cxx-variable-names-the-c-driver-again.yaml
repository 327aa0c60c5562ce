about: CXX names the C driver of Clang. It compiles C++ but links neither the C++ runtime nor libm. https://github.com/geographiclib/geographiclib/pull/38
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(geodesy CXX)
    option(BUILD_SHARED_LIBS "Shared library" ON)
    add_library(geodesy src/arc.cpp)
    add_executable(arctool tools/arctool.cpp)
    target_link_libraries(arctool geodesy)
  src/arc.cpp: |
    #include <cmath>
    #include <string>
    std::string arc(double a) { return std::to_string(std::sin(a)); }
  tools/arctool.cpp: |
    #include <iostream>
    #include <string>
    std::string arc(double);
    int main() { std::cout << arc(1) << "\n"; }
cases:
  c-driver:
    env:
      CXX: clang-16
    command: cmake -S . -B build
    then: cmake --build build && build/arctool
    expect: block
    symptom: undefined reference to
    names: clang\+\+|C (driver|compiler)|stdc\+\+|C\+\+ (runtime|standard library)
  cxx-driver:
    env:
      CXX: clang++-16
    command: cmake -S . -B build
    then: cmake --build build && build/arctool
    expect: pass
  c-driver-with-runtimes-named:
    env:
      CXX: clang-16
      LDFLAGS: -lstdc++ -lm
    command: cmake -S . -B build
    then: cmake --build build && build/arctool
    expect: pass
