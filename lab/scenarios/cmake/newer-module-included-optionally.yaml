about: include(OPTIONAL) of a module that this CMake does not have yet is no error.
needs:
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(wren C)
    include(CheckLinkerFlag OPTIONAL RESULT_VARIABLE HAVE_CHECK)
    add_executable(wren main.c)
    if(HAVE_CHECK)
      check_linker_flag(C -Wl,--as-needed AS_NEEDED)
    endif()
  main.c: |
    int main(void) { return 0; }
cases:
  optional:
    command: $LAB/cmake-3.16/bin/cmake -S . -B build
    then: $LAB/cmake-3.16/bin/cmake --build build
    expect: pass
