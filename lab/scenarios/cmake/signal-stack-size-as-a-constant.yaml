about: >
  A bundled crash handler sizes its stack with SIGSTKSZ at compile time. From glibc 2.34 on that macro calls sysconf.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(watch CXX)
    add_executable(watch main.cpp)
  main.cpp: |
    #include "crash.h"
    int main() { return 0; }
  crash.h: |
    #ifndef CRASH_WITHOUT_SIGNALS
    #include <signal.h>
    #include "stack.h"
    static constexpr long room = 16384 > MINSIGSTKSZ ? 16384 : MINSIGSTKSZ;
    #endif
  stack.h: ""
cases:
  constexpr-variable:
    command: &plain cmake -S . -B build
    then: &build cmake --build build
    expect: block
    symptom: sysconf
    names: MINSIGSTKSZ
  static-array-under-clang:
    files: {crash.h: "#include <csignal>\nstruct Handler { static char stack[2 * SIGSTKSZ]; };\n"}
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-19
    then: *build
    expect: block
    symptom: variable length array
    names: SIGSTKSZ
  in-a-very-long-header:
    setup: seq 30000 | sed 's/.*/int function_&();/' >> crash.h
    command: *plain
    then: *build
    expect: block
    symptom: sysconf
    names: MINSIGSTKSZ
  fixed:
    files: {crash.h: "#include <signal.h>\nstatic constexpr long room = 32768;  // was MINSIGSTKSZ\n"}
    command: *plain
    then: *build
    expect: pass
  signals-turned-off: {command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-DCRASH_WITHOUT_SIGNALS, then: *build, expect: pass}
  without-the-gnu-macros: {command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-U_GNU_SOURCE, then: *build, expect: pass}
  gnu-macros-taken-back:
    files: {main.cpp: "#undef _GNU_SOURCE\n#include \"crash.h\"\nint main() { return 0; }\n"}
    command: *plain
    then: *build
    expect: pass
  redefined:
    files: {stack.h: "#undef MINSIGSTKSZ\n#define MINSIGSTKSZ 16384\n"}
    command: *plain
    then: *build
    expect: pass
  redefined-by-a-forced-header:
    files: {early.h: "#include <signal.h>\n#undef MINSIGSTKSZ\n#define MINSIGSTKSZ 16384\n"}
    command: cmake -S . -B build "-DCMAKE_CXX_FLAGS=-include $PROJECT/early.h"
    then: *build
    expect: pass
  known-only-when-running:
    files:
      crash.h: |
        #include <signal.h>
        static const long room = 4 * SIGSTKSZ;
        constexpr long width = sizeof SIGSTKSZ;
        constexpr long chosen = true ? 8192 : SIGSTKSZ;
        inline void on_the_stack() { char stack[SIGSTKSZ]; stack[0] = 0; }
    command: *plain
    then: *build
    expect: pass
