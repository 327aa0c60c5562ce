about: >
  The project adds each warning only if the compiler's check of it passes, and makes warnings errors. clang takes a gcc
  warning with a mere warning of its own, for which the check fails. A flag that skips the check stops the build.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(strict LANGUAGES CXX)
    include(CheckCXXCompilerFlag)
    foreach(flag -Wall -Wlogical-op -Wshorten-64-to-32 -Wstrict-prototypes -Wno-maybe-uninitialized)
      string(MAKE_C_IDENTIFIER "HAS${flag}" result)
      check_cxx_compiler_flag(${flag} ${result})
      if(${result})
        add_compile_options(${flag})
      endif()
    endforeach()
    add_executable(strict main.cpp)
    target_compile_options(strict PRIVATE -Werror ${UNCHECKED})
  main.cpp: |
    int main() {}
cases:
  unchecked-flag:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DUNCHECKED=-Wduplicated-cond
    then: cmake --build build
    expect: block
    symptom: unknown warning option
    names: Wduplicated-cond
  clang:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build
    expect: pass
  gcc:
    command: cmake -S . -B build -DUNCHECKED=-Wduplicated-cond
    then: cmake --build build
    expect: pass
