about: A search finds a header in the compiler's own sysroot. CMake does not pass that folder on, so the order of folders holds.
needs: [debian, gcc-15]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(trace C CXX)
    list(GET CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES -1 last)
    find_path(TRACE_INCLUDE_DIR execinfo.h HINTS ${last} NO_DEFAULT_PATH)
    add_executable(trace main.cpp)
    target_include_directories(trace SYSTEM PRIVATE ${TRACE_INCLUDE_DIR})
  main.cpp: |
    #include <cstdlib>
    int main() { return EXIT_SUCCESS; }
cases:
  folder-is-left-out:
    env: {CC: $LAB/gcc-15/bin/gcc, CXX: $LAB/gcc-15/bin/g++}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
