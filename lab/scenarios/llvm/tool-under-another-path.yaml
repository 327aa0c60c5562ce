about: cmake -E env gives the step another PATH, and so another opt.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(wren NONE)
    add_custom_command(OUTPUT k.out
      COMMAND ${CMAKE_COMMAND} -E env PATH=/usr/lib/llvm-16/bin:$ENV{PATH} opt -passes=tlshoist ${CMAKE_SOURCE_DIR}/k.ll -o k.out
      DEPENDS k.ll VERBATIM)
    add_custom_target(k ALL DEPENDS k.out)
  k.ll: |
    define void @f() {
      ret void
    }
cases:
  env:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
