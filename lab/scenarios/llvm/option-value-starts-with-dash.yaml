about: The word after -mattr is its value, even if it starts with a dash.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(wren NONE)
    add_custom_command(OUTPUT k.out COMMAND llc-16 -mattr -fast-gather ${CMAKE_SOURCE_DIR}/k.ll -o k.out DEPENDS k.ll VERBATIM)
    add_custom_target(k ALL DEPENDS k.out)
  k.ll: |
    define void @f() {
      ret void
    }
cases:
  feature-off:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
