about: >
  A source relies on a standard header that used to come in by the way, on C's implicit declarations, or on POSIX names
  that a strict -std hides.
needs: [debian, gcc-13, gcc-15]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tally C CXX)
    file(GLOB sources *.c *.cpp)
    add_library(tally OBJECT ${sources})
    include(more.cmake OPTIONAL)
cases:
  integers-under-gcc-13:
    files: &integers {a.cpp: "#include <string>\nuint32_t size(const std::string &s) { return (uint32_t)s.size(); }\n"}
    command: &gcc13 cmake -S . -B build -DCMAKE_CXX_COMPILER=$LAB/gcc-13/bin/g++
    then: &build cmake --build build
    expect: block
    symptom: uint32_t. does not name a type
    names: stdint
  integers-in-a-header-under-gcc-15:
    files:
      a.h: "#pragma once\n#include <memory>\n#include <vector>\nstruct Row { std::vector<std::uint64_t> cells; };\n"
      a.cpp: "#include \"a.h\"\nRow row;\n"
    command: &gcc15 cmake -S . -B build -DCMAKE_CXX_COMPILER=$LAB/gcc-15/bin/g++ -DCMAKE_C_COMPILER=$LAB/gcc-15/bin/gcc
    then: *build
    expect: block
    symptom: uint64_t. is not a member
    names: cstdint
  unsigned-after-a-signed-one-that-comes-by-the-way:
    files: {a.cpp: "#include <string>\nint64_t offset;\nuint64_t size;\n"}
    command: *gcc15
    then: *build
    expect: block
    symptom: uint64_t. does not name a type
    names: uint64_t
  own-header-in-angle-brackets:
    files: &angled
      more.cmake: target_include_directories(tally PRIVATE include)
      include/tally/row.h: "#include <string>\n"
      a.cpp: "#include <tally/row.h>\nvoid show(int);\nvoid later() { std::bind(show, 1)(); }\n"
    command: *gcc15
    then: *build
    expect: block
    symptom: bind. is not a member
    names: <functional>
  own-header-in-angle-brackets-brings-it:
    files: {<<: *angled, include/tally/row.h: "#include <functional>\n"}
    command: *gcc15
    then: *build
    expect: pass
  integers-under-gcc-12: {files: *integers, command: &plain cmake -S . -B build, then: *build, expect: pass}
  integers-with-their-header:
    files: {a.h: "#include <cstdint>\n", a.cpp: "#include \"a.h\"\nuint32_t n;\n"}
    command: *gcc13
    then: *build
    expect: pass
  integers-forced-in:
    files: {<<: *integers, more.cmake: "target_compile_options(tally PRIVATE -include cstdint)"}
    command: *gcc13
    then: *build
    expect: pass
  integers-precompiled:
    files: {<<: *integers, more.cmake: "target_precompile_headers(tally PRIVATE <cstdint>)"}
    command: *gcc13
    then: *build
    expect: pass
  integers-from-an-earlier-source-of-a-unity-build:
    files: {<<: *integers, 0.cpp: "#include <cstdint>\n", more.cmake: "set_target_properties(tally PROPERTIES UNITY_BUILD ON)"}
    command: *gcc13
    then: *build
    expect: pass
  integers-from-a-configured-header:
    files:
      config.h.in: "#include <@HEADER@>\n"
      a.cpp: "#include \"config.h\"\nuint32_t n;\n"
      more.cmake: "set(HEADER cstdint)\nconfigure_file(config.h.in config.h)\ntarget_include_directories(tally PRIVATE ${CMAKE_BINARY_DIR})"
    command: *gcc13
    then: *build
    expect: pass
  integers-of-its-own:
    files:
      a.cpp: "typedef unsigned word, uint32_t;\nuint32_t a;\n"
      b.cpp: "#define ALIAS(name, type) typedef type name\nALIAS(uint32_t, unsigned);\nuint32_t b;\n"
      c.cpp: "#define SIZED(bits) typedef unsigned uint##bits##_t\nSIZED(32);\nuint32_t c;\n"
      d.cpp: "template <class uint32_t> uint32_t twice(uint32_t n) { return n + n; }\n"
      e.cpp: "namespace std { typedef unsigned uint32_t; }\nstd::uint32_t e;\n"
    command: *gcc13
    then: *build
    expect: pass
  integers-by-a-flag:
    files: {<<: *integers, more.cmake: "target_compile_definitions(tally PRIVATE \"uint32_t=unsigned int\")"}
    command: *gcc13
    then: *build
    expect: pass
  integers-in-text-for-another-compiler:
    files: {a.cpp: "#define text(...) #__VA_ARGS__\nconst char *shader = text(void f() { uint32_t n; });\n"}
    command: *gcc13
    then: *build
    expect: pass
  header-behind-a-macro-of-the-library:
    files: {a.cpp: "#include <cstdio>\n#ifdef EOF\n#include <cstdint>\n#endif\nuint32_t n;\n"}
    command: *gcc13
    then: *build
    expect: pass
  project-header-stands-in-for-one-behind-the-library:
    files:
      compat/wchar.h: "#include_next <wchar.h>\n#include <stdint.h>\n"
      a.cpp: "#include <string>\nuint32_t n;\n"
      more.cmake: target_include_directories(tally SYSTEM PRIVATE compat)
    command: *gcc13
    then: *build
    expect: pass
  algorithm-no-longer-comes-along:
    files: {a.cpp: "#include <vector>\ntemplate <class T> void tidy(std::vector<T> &v) { std::sort(v.begin(), v.end()); }\n"}
    command: *plain
    then: *build
    expect: block
    symptom: sort. is not a member
    names: <algorithm>
  string-function-without-cstring:
    files: {a.cpp: "#include <vector>\nint size(const char *s) { return strlen(s); }\n"}
    command: *plain
    then: *build
    expect: block
    symptom: strlen. was not declared
    names: string.h
  methods-named-like-the-library:
    files:
      a.cpp: "struct File { int size() { return read(0) + close(); } int read(int); int close(); };\n"
      b.cpp: "template <class T> int get(T t) { return read(t); }\n"
      d.cpp: "int made(int a) { decltype(a) time(1); auto &&rand(a); for (int i(0), sleep(1);;) return time + rand + sleep; }\n"
      c.cpp: "int late(int (*time)(), int sleep) { enum { exit, free }; return time() + sleep + free; }\n"
    command: *plain
    then: *build
    expect: pass
  implicit-declaration-under-gcc-15:
    files: &implicit {a.c: "#include <stdio.h>\nvoid stop(int fd) { if (fd) close(fd); }\n"}
    command: *gcc15
    then: *build
    expect: block
    symptom: implicit declaration of function .close
    names: unistd.h
  implicit-declaration-under-clang-16:
    files: *implicit
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-16
    then: *build
    expect: block
    symptom: undeclared function .close
    names: unistd.h
  implicit-declaration-under-gcc-12: {files: *implicit, command: *plain, then: *build, expect: pass}
  implicit-declaration-let-through:
    files: {<<: *implicit, more.cmake: "target_compile_options(tally PRIVATE -Wno-error=implicit-function-declaration)"}
    command: *gcc15
    then: *build
    expect: pass
  implicit-declaration-in-c89:
    files: {<<: *implicit, more.cmake: "set_target_properties(tally PROPERTIES C_STANDARD 90)"}
    command: *gcc15
    then: *build
    expect: pass
  implicit-declaration-under-a-pragma:
    files: {a.c: "#pragma GCC diagnostic ignored \"-Wimplicit-function-declaration\"\nvoid stop(int fd) { close(fd); }\n"}
    command: *gcc15
    then: *build
    expect: pass
  own-prototypes:
    files: {a.c: "#define API(type) extern type\nAPI(int) close(int);\nint (isatty)(int);\nvoid stop(int fd) { close(isatty(fd)); }\n"}
    command: *gcc15
    then: *build
    expect: pass
  posix-under-strict-c99:
    files: &posix
      a.c: "#include <time.h>\nint clock_of(void) { return CLOCK_MONOTONIC; }\n"
      more.cmake: set_target_properties(tally PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    command: *plain
    then: *build
    expect: block
    symptom: CLOCK_MONOTONIC. undeclared
    names: _DEFAULT_SOURCE
  posix-asked-for:
    files:
      <<: *posix
      a.c: "#define _POSIX_C_SOURCE 200809L\n#include <time.h>\nint a(void) { return CLOCK_MONOTONIC; }\n"
      b.c: "#define _XOPEN_SOURCE (600)\n#include <time.h>\nint b(void) { return CLOCK_MONOTONIC; }\n"
      c.c: "#ifndef _DEFAULT_SOURCE\n#define _DEFAULT_SOURCE\n#endif\n#include <time.h>\nint c(void) { return CLOCK_MONOTONIC; }\n"
      d.c: "#include <math.h>\n#ifndef M_PI\n#define M_PI 3.14\n#endif\ndouble d(void) { return M_PI; }\n"
    command: *plain
    then: *build
    expect: pass
  posix-by-the-threads-flag:
    files: *posix
    command: cmake -S . -B build -DCMAKE_C_FLAGS=-pthread
    then: *build
    expect: pass
  posix-by-a-script:
    files:
      <<: *posix
      more.cmake: |
        set_target_properties(tally PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
        execute_process(COMMAND sh -c "printf _GNU_SOURCE" OUTPUT_VARIABLE feature)
        target_compile_definitions(tally PRIVATE ${feature})
    command: *plain
    then: *build
    expect: pass
  gnu-function-not-asked-for:
    files: {a.c: "#include <string.h>\nint has(const char *s) { return strcasestr(s, \"x\") != 0; }\n"}
    command: *gcc15
    then: *build
    expect: block
    symptom: implicit declaration of function .strcasestr
    names: _GNU_SOURCE
