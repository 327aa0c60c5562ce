about: The macro puts its argument behind a false constant, into a disabled assert or into a string, or leaves it out, so
  no call is emitted.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_executable(app main.c)
    add_library(extra STATIC extra.c)
  extra.h: |
    int dump_state(int n);
  extra.c: |
    int dump_state(int n) { return n; }
cases:
  log-macro-if-debug:
    files:
      main.c: |
        #include "extra.h"
        #include <stdio.h>
        #define DEBUG 0
        #define TRACE(...) do { if (DEBUG) printf(__VA_ARGS__); } while (0)
        int main(int argc, char** argv) {
          TRACE("%d", dump_state(argc));
          return 0;
        }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  assert-wrapper:
    files:
      main.c: |
        #include "extra.h"
        #include <assert.h>
        #define MY_ASSERT(x) assert(x)
        int main(int argc, char** argv) {
          MY_ASSERT(dump_state(argc));
          return 0;
        }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  void-cast-macro:
    files:
      main.c: |
        #include "extra.h"
        #define DBG(expr) ((void)0)
        #define IGNORE(x) do { (void)(0 && (x)); } while (0)
        int main(int argc, char** v) { IGNORE(dump_state(argc)); return 0; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  stringify:
    files:
      main.c: |
        #include "extra.h"
        #include <stdio.h>
        #define SHOW(x) puts(#x)
        int main(int argc, char** v) { SHOW(dump_state(argc)); return 0; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  second-arg-dropped:
    files:
      main.c: |
        #include "extra.h"
        #define PICK(fast, slow) (slow)
        int main(int argc, char** v) { return PICK(dump_state(argc), 0); }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      main.c: |
        #include "extra.h"
        #include <stdio.h>
        #define DEBUG 1
        #define TRACE(...) do { if (DEBUG) printf(__VA_ARGS__); } while (0)
        int main(int argc, char** argv) {
          TRACE("%d", dump_state(argc));
          return 0;
        }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: undefined reference to .dump_state
    names: dump_state
