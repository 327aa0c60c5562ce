about: The build folder was configured with the system's old compiler before a newer one was put on PATH, and the
  project's hard-coded -std= is unknown to the old one. Moved from C++14 to C++26. https://github.com/AntonBankevich/LJA/issues/3
needs:
- debian
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(assembler CXX)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++26 -O2 -Wall")
    add_subdirectory(src/common)
  src/common/CMakeLists.txt: |
    add_library(asm_common STATIC options.cpp)
  src/common/options.cpp: |
    int option_count() { return 0; }
cases:
  configured-before-loading:
    setup: |
      cmake -S . -B build >/dev/null
    env:
      PATH: $LAB/gcc-15/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unrecognized command.line option .*-std=c\+\+26
    names: c\+\+26|CMAKE_CXX_COMPILER|cached? compiler
  loaded-first:
    env:
      PATH: $LAB/gcc-15/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  configured-earlier-with-the-new-one:
    setup: |
      CXX=$LAB/gcc-15/bin/g++ cmake -S . -B build >/dev/null
    env:
      PATH: $LAB/gcc-15/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
