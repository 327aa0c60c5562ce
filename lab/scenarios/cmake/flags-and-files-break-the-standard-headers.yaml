about: An option names a path that is not there, or a flag or a file of the project breaks the library's own headers.
needs: [debian, gcc-15]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(timer CXX)
    add_library(timer OBJECT timer.cpp)
    include(more.cmake OPTIONAL)
  timer.cpp: "#include <chrono>\n#include <cstdio>\nint ticks;\n"
cases:
  healthy: {command: &plain cmake -S . -B build, then: &build cmake --build build, expect: pass}
  sysroot-is-absent:
    command: &sysroot cmake -S . -B build -DCMAKE_SYSROOT=$HOME/sdk
    then: *build
    expect: block
    symptom: "features.h: No such file"
    names: sdk does not exist
  absent-sysroot-is-not-needed:
    files: {timer.cpp: "int ticks;\n"}
    command: *sysroot
    then: *build
    expect: pass
  gcc-toolchain-is-absent:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_CXX_FLAGS=--gcc-toolchain=$HOME/gcc
    then: *build
    expect: block
    symptom: crtbegin
    names: gcc does not exist
  profile-is-absent:
    files: &profile {more.cmake: "target_compile_options(timer PRIVATE -fprofile-use=${CMAKE_SOURCE_DIR}/run.profdata)"}
    command: &clang cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: *build
    expect: block
    symptom: run.profdata
    names: run.profdata
  gcc-does-without-the-profile: {files: *profile, command: *plain, then: *build, expect: pass}
  profile-is-turned-off-again:
    files: {more.cmake: "target_compile_options(timer PRIVATE -fprofile-instr-use=/none/run.profdata -fno-profile-instr-use)"}
    command: *clang
    then: *build
    expect: pass
  ignorelist-is-absent:
    files: {more.cmake: "target_compile_options(timer PRIVATE -fsanitize-ignorelist=${CMAKE_SOURCE_DIR}/skip.txt)"}
    command: *clang
    then: *build
    expect: block
    symptom: skip.txt
    names: skip.txt
  ignorelist-is-made-by-the-build:
    files:
      more.cmake: |
        target_compile_options(timer PRIVATE -fsanitize-ignorelist=${CMAKE_SOURCE_DIR}/skip.txt)
        add_custom_target(list COMMAND touch skip.txt WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
        add_dependencies(timer list)
    command: *clang
    then: *build
    expect: pass
  absent-include-folder-is-an-error:
    files: &folder
      more.cmake: |
        target_include_directories(timer PRIVATE include)
        target_compile_options(timer PRIVATE -Wmissing-include-dirs -Werror)
    command: *plain
    then: *build
    expect: block
    symptom: missing-include-dirs
    names: include does not exist
  absent-include-folder-is-only-warned-of:
    files: *folder
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-Wno-error=missing-include-dirs
    then: *build
    expect: pass
  include-folder-is-made-while-configuring:
    files:
      more.cmake: |
        file(MAKE_DIRECTORY ${CMAKE_SOURCE_DIR}/one)
        file(WRITE ${CMAKE_SOURCE_DIR}/two/sub/a.h "")
        execute_process(COMMAND mkdir three WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
        target_include_directories(timer PRIVATE one two three)
        target_compile_options(timer PRIVATE -Wmissing-include-dirs -Werror)
    command: *plain
    then: *build
    expect: pass
  old-feature-macro-under-werror:
    files: &old {more.cmake: "target_compile_options(timer PRIVATE -Werror -D_BSD_SOURCE)"}
    command: *plain
    then: *build
    expect: block
    symptom: _BSD_SOURCE and _SVID_SOURCE are deprecated
    names: _BSD_SOURCE
  old-feature-macro-with-the-new-one:
    files: {<<: *old, timer.cpp: "#ifndef _DEFAULT_SOURCE\n#define _DEFAULT_SOURCE\n#endif\n#include <cstdio>\n"}
    command: *plain
    then: *build
    expect: pass
  old-feature-macro-with-the-warning-off:
    files: {<<: *old, timer.cpp: "_Pragma(\"GCC diagnostic ignored \\\"-Wcpp\\\"\")\n#undef _BSD_SOURCE\n#include <cstdio>\n"}
    command: *plain
    then: *build
    expect: pass
  wide-time-without-wide-offsets:
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-D_TIME_BITS=64
    then: *build
    expect: block
    symptom: allowed only with _FILE_OFFSET_BITS
    names: _TIME_BITS
  wide-offsets-from-the-source:
    files: {timer.cpp: "#define _FILE_OFFSET_BITS 64\n#include <cstdio>\n"}
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-D_TIME_BITS=64
    then: *build
    expect: pass
  deprecated-header-under-werror:
    files: {timer.cpp: "#include <ciso646>\n", more.cmake: "target_compile_options(timer PRIVATE -Werror -std=c++20)"}
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=$LAB/gcc-15/bin/g++
    then: *build
    expect: block
    symptom: Werror=cpp
    names: ciso646
  own-time-header-hides-the-library-s:
    files: &hiding {time.h: "#pragma once\nstruct Time { long ticks; };\n", more.cmake: target_include_directories(timer PRIVATE .)}
    command: *plain
    then: *build
    expect: block
    symptom: clock_t. has not been declared
    names: time.h hides
  own-time-header-is-searched-for-quotes-only:
    files: {<<: *hiding, more.cmake: "target_compile_options(timer PRIVATE -iquote ${CMAKE_SOURCE_DIR})"}
    command: *plain
    then: *build
    expect: pass
  own-time-header-is-not-met:
    files: {<<: *hiding, timer.cpp: "#include <cstddef>\n#include \"time.h\"\nTime now;\n"}
    command: *plain
    then: *build
    expect: pass
  own-time-header-passes-on:
    files: {<<: *hiding, time.h: "#include \"/usr/include/time.h\"\n"}
    command: *plain
    then: *build
    expect: pass
  own-time-header-is-a-copy:
    files: *hiding
    setup: cp /usr/include/time.h .
    command: *plain
    then: *build
    expect: pass
  own-time-header-comes-after-the-library-s:
    files: {<<: *hiding, more.cmake: "target_include_directories(timer PRIVATE $ENV{HOME}/first .)"}
    setup: mkdir $HOME/first && ln -s /usr/include/time.h $HOME/first
    command: *plain
    then: *build
    expect: pass
  version-file-hides-the-header:
    files: &version {version: "1.4.2\n", more.cmake: target_include_directories(timer PRIVATE .)}
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_CXX_FLAGS=-stdlib=libc++
    then: *build
    expect: block
    symptom: version:1:1
    names: version hides
  version-file-is-not-met: {files: *version, command: *plain, then: *build, expect: pass}
  stacktrace-is-left-empty:
    files: {timer.cpp: "#include <stacktrace>\nauto here = std::stacktrace::current();\n"}
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=23
    then: *build
    expect: block
    symptom: stacktrace. has not been declared
    names: stacktrace
  error-on-any-macro-of-a-package:
    files: &wide
      timer.cpp: "#include <clock/config.h>\n#if CLOCK_BITS != 64\n#error a wide clock is needed\n#endif\n"
      more.cmake: target_include_directories(timer PRIVATE $ENV{HOME})
    setup: &clock |
      mkdir $HOME/clock
      printf '#ifdef CLOCK_WIDE\n#define CLOCK_BITS 64\n#else\n#define CLOCK_BITS 32\n#endif\n' > $HOME/clock/config.h
    command: *plain
    then: *build
    expect: block
    symptom: wide clock is needed
    names: wide clock
  macro-of-a-package-heeds-the-project:
    files: {<<: *wide, more.cmake: "target_include_directories(timer PRIVATE $ENV{HOME})\nadd_compile_definitions(CLOCK_WIDE=\"y\")"}
    setup: *clock
    command: *plain
    then: *build
    expect: pass
