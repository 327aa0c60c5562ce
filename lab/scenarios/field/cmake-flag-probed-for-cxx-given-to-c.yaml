about: A warning flag is probed with the C++ compiler only and then added for every language. C++ is Clang while C is still GCC, which rejects it. https://github.com/clangupc/clang-upc/issues/5
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(frontend C CXX)
    include(cmake/Warnings.cmake)
    add_library(support STATIC support/pattern.c support/text.cpp)
    add_executable(driver driver.cpp)
    target_link_libraries(driver support)
  cmake/Warnings.cmake: |
    include(CheckCXXCompilerFlag)
    add_definitions(-Wall)
    check_cxx_compiler_flag("-Werror -Wcovered-switch-default" HAS_COVERED_SWITCH)
    if(HAS_COVERED_SWITCH)
      add_definitions(-Wcovered-switch-default)
    endif()
  support/pattern.c: |
    int pattern(void) { return 0; }
  support/text.cpp: |
    extern "C" int pattern();
    int text() { return pattern(); }
  driver.cpp: |
    int text();
    int main() { return text(); }
cases:
  mixed:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build -j1 && build/driver
    expect: block
    symptom: unrecognized command.line option .-Wcovered-switch-default
    names: covered-switch-default|CMAKE_C_COMPILER
  fixed:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_C_COMPILER=clang-14
    then: cmake --build build -j1 && build/driver
    expect: pass
  mixed-the-other-way:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14
    then: cmake --build build -j1 && build/driver
    expect: pass
