about: The project compiles everything with hidden visibility. With BUILD_SHARED_LIBS its bundled test library becomes shared
  too and exports nothing. After https://github.com/intel/hyperscan/issues/19
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(matcher CXX)
    string(APPEND CMAKE_CXX_FLAGS " -fvisibility=hidden")
    add_library(matcher scan.cpp)
    add_subdirectory(unit)
  scan.cpp: |
    __attribute__((visibility("default"))) int scan(const char *s) { return *s; }
  unit/CMakeLists.txt: |
    add_library(checks checks.cpp)
    add_executable(unit unit.cpp)
    target_link_libraries(unit PRIVATE checks)
  unit/checks.h: |
    namespace checks { int expect(bool holds); }
  unit/checks.cpp: |
    #include "checks.h"
    int checks::expect(bool holds) { return holds ? 0 : 1; }
  unit/unit.cpp: |
    #include "checks.h"
    int main() { return checks::expect(true); }
cases:
  shared:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON
    then: cmake --build build
    expect: block
    symptom: undefined reference to .checks::expect
    names: visibility|hidden|checks::expect
  test-library-always-static:
    files:
      unit/CMakeLists.txt: |
        add_library(checks STATIC checks.cpp)
        add_executable(unit unit.cpp)
        target_link_libraries(unit PRIVATE checks)
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON
    then: cmake --build build
    expect: pass
  static:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
