about: A program reaches a function only through a project's check macro, and that function's source is left out.
needs:
- debian
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
  check.h: |
    void report_failure(int line);
    #define CHECK(condition) do { if (!(condition)) report_failure(__LINE__); } while (0)
  check.cpp: |
    #include "check.h"
    void report_failure(int) {}
  main.cpp: |
    #include "check.h"
    int main(int count, char**) {
      CHECK(count > 0);
    }
cases:
  source-left-out:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .report_failure
    names: report_failure
  source-listed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_sources(app PRIVATE check.cpp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  constant-condition:
    files:
      main.cpp: |
        #include "check.h"
        int main() {
          CHECK(1);
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  check-byte-range:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(log STATIC log.c)
        add_executable(app m.c)
      log.c: |
        #include "log.h"
        void log_write(const char* s) { (void)s; }
      log.h: |
        #pragma once
        void log_write(const char* s);
        #define CHECK_INDEX(i) do { if ((i) > 255) log_write("range"); } while (0)
      m.c: |
        #include "log.h"
        int main(int argc, char** argv) { unsigned char c = argc; CHECK_INDEX(c); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  check-constant-p:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(log STATIC log.c)
        add_executable(app m.c)
      log.c: |
        #include "log.h"
        void log_write(const char* s) { (void)s; }
      log.h: |
        #pragma once
        void log_write(const char* s);
        #define CHECK_RANGE(x) do { if (__builtin_constant_p(x) && (x) > 8) log_write("range"); } while (0)
      m.c: |
        #include "log.h"
        int main(int argc, char** argv) { CHECK_RANGE(argc); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  check-level-variable:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(log STATIC log.c)
        add_executable(app m.c)
      log.c: |
        #include "log.h"
        void log_write(const char* s) { (void)s; }
      log.h: |
        #pragma once
        void log_write(const char* s);
        #define MAX_LEVEL 0
        #define VLOG(l) do { if ((l) < MAX_LEVEL) log_write("x"); } while (0)
      m.c: |
        #include "log.h"
        int main(int argc, char** argv) { unsigned level = argc; VLOG(level); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  check-mask-zero:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(log STATIC log.c)
        add_executable(app m.c)
      log.c: |
        #include "log.h"
        void log_write(const char* s) { (void)s; }
      log.h: |
        #pragma once
        void log_write(const char* s);
        #ifndef TRACE_MASK
        #define TRACE_MASK 0
        #endif
        #define TRACE(ch) do { if ((ch) & TRACE_MASK) log_write("x"); } while (0)
      m.c: |
        #include "log.h"
        int main(int argc, char** argv) { int channel = argc; TRACE(channel); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  check-non-negative:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(log STATIC log.c)
        add_executable(app m.c)
      log.c: |
        #include "log.h"
        void log_write(const char* s) { (void)s; }
      log.h: |
        #pragma once
        void log_write(const char* s);
        #define CHECK_STATUS(r) do { if ((r) < 0) log_write("failed"); } while (0)
      m.c: |
        #include "log.h"
        #include <string.h>
        int main(int argc, char** argv) { size_t n = strlen(argv[0]); CHECK_STATUS(n); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  check-nullptr-of-an-array:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(log STATIC log.c)
        add_executable(app m.c)
      log.c: |
        #include "log.h"
        void log_write(const char* s) { (void)s; }
      log.h: |
        #pragma once
        void log_write(const char* s);
        #define CHECK(x) do { if (!(x)) log_write(#x); } while (0)
      m.c: |
        #include "log.h"
        #include <stddef.h>
        static char table[16];
        int main(void) { CHECK(table != NULL); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  check-of-an-array:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(log STATIC log.c)
        add_executable(app m.c)
      log.c: |
        #include "log.h"
        void log_write(const char* s) { (void)s; }
      log.h: |
        #pragma once
        void log_write(const char* s);
        #define CHECK(x) do { if (!(x)) log_write(#x); } while (0)
      m.c: |
        #include "log.h"
        int main(void) { char buf[8]; CHECK(buf); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  wrapper-early-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(log STATIC log.c)
        add_executable(app m.c)
      log.c: |
        #include "log.h"
        void log_write(const char* s) { (void)s; }
      log.h: |
        #pragma once
        void log_write(const char* s);
        #define RETURN_IF_QUIET() return
        static inline void note(const char* s) { RETURN_IF_QUIET(); log_write(s); }
      m.c: |
        #include "log.h"
        int main(void) { note("x"); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  array-list:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      check.h: |
        void report_failure(int line);
        #define CHECK(condition) do { if (!(condition)) report_failure(__LINE__); } while (0)
      check.cpp: |
        #include "check.h"
        void report_failure(int) {}
      main.cpp: |
        #include "check.h"
        int main() {
         char a[4], b[4];
         CHECK(b != 0);
        }
    command: cmake -S . -B build
    expect: pass
    may_warn: true
    then: cmake --build build
  array-typedef:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      check.h: |
        void report_failure(int line);
        #define CHECK(condition) do { if (!(condition)) report_failure(__LINE__); } while (0)
      check.cpp: |
        #include "check.h"
        void report_failure(int) {}
      main.cpp: |
        #include "check.h"
        #include <csetjmp>
        int main() {
         jmp_buf env;
         CHECK(env != 0);
        }
    command: cmake -S . -B build
    expect: pass
    may_warn: true
    then: cmake --build build
  array-typedef2:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      check.h: |
        void report_failure(int line);
        #define CHECK(condition) do { if (!(condition)) report_failure(__LINE__); } while (0)
      check.cpp: |
        #include "check.h"
        void report_failure(int) {}
      main.cpp: |
        #include "check.h"
        typedef char name_t[16];
        int main() {
         name_t name;
         CHECK(name);
        }
    command: cmake -S . -B build
    expect: pass
    may_warn: true
    then: cmake --build build
  const-paren:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      check.h: |
        void report_failure(int line);
        #define CHECK(condition) do { if (!(condition)) report_failure(__LINE__); } while (0)
      check.cpp: |
        #include "check.h"
        void report_failure(int) {}
      main.cpp: |
        #include "check.h"
        int main() {
         const int n(4);
         CHECK(n > 0);
        }
    command: cmake -S . -B build
    expect: pass
    may_warn: true
    then: cmake --build build
  function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      check.h: |
        void report_failure(int line);
        #define CHECK(condition) do { if (!(condition)) report_failure(__LINE__); } while (0)
      check.cpp: |
        #include "check.h"
        void report_failure(int) {}
      main.cpp: |
        #include "check.h"
        static void work() {}
        int main() {
         CHECK(work);
        }
    command: cmake -S . -B build
    expect: pass
    may_warn: true
    then: cmake --build build
  npos:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      check.h: |
        void report_failure(int line);
        #define CHECK(condition) do { if (!(condition)) report_failure(__LINE__); } while (0)
      check.cpp: |
        #include "check.h"
        void report_failure(int) {}
      main.cpp: |
        #include "check.h"
        #include <string>
        using namespace std;
        static const size_t npos = -1;
        int main(int n, char** v) {
         unsigned pos = n;
         CHECK(pos != npos);
        }
    command: cmake -S . -B build
    expect: pass
    may_warn: true
    then: cmake --build build
  self:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      check.h: |
        void report_failure(int line);
        #define CHECK(condition) do { if (!(condition)) report_failure(__LINE__); } while (0)
      check.cpp: |
        #include "check.h"
        void report_failure(int) {}
      main.cpp: |
        #include "check.h"
        int main(int n, char**) {
         CHECK(n == n);
        }
    command: cmake -S . -B build
    expect: pass
    may_warn: true
    then: cmake --build build
  uchar-eof:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      check.h: |
        void report_failure(int line);
        #define CHECK(condition) do { if (!(condition)) report_failure(__LINE__); } while (0)
      check.cpp: |
        #include "check.h"
        void report_failure(int) {}
      main.cpp: |
        #include "check.h"
        #include <cstdio>
        int main(int n, char** v) {
         unsigned char c = v[0][0];
         CHECK(c != EOF);
        }
    command: cmake -S . -B build
    expect: pass
    may_warn: true
    then: cmake --build build
  tests-a-constexpr-string:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(x m.cpp)
      check.h: |
        void report_failure(int line);
        #define CHECK(c) do { if (!(c)) report_failure(__LINE__); } while (0)
      m.cpp: |
        #include "check.h"
        constexpr const char *name = "x";
        int main() { CHECK(name != nullptr); }
      check.cpp: |
        #include "check.h"
        void report_failure(int line) { (void)line; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  tests-a-function-with-a-namesake:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(x m.cpp)
      check.h: |
        void report_failure(int line);
        #define CHECK(c) do { if (!(c)) report_failure(__LINE__); } while (0)
      m.cpp: |
        #include "check.h"
        int run() { return 0; }
        int f(int (*g)(), int *run) { return 0; }
        int main() { CHECK(run); }
      check.cpp: |
        #include "check.h"
        void report_failure(int line) { (void)line; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  tests-an-array-of-pointers:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(x m.c)
      check.h: |
        void report_failure(int line);
        #define CHECK(c) do { if (!(c)) report_failure(__LINE__); } while (0)
      m.c: |
        #include "check.h"
        int len(char **names) { return !names; }
        int main(void) { char *names[2] = {0}; CHECK(names); return len(names); }
      check.c: |
        #include "check.h"
        void report_failure(int line) { (void)line; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  tests-second-constant-of-a-declaration:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(x m.cpp)
      check.h: |
        void report_failure(int line);
        #define CHECK(c) do { if (!(c)) report_failure(__LINE__); } while (0)
      m.cpp: |
        #include "check.h"
        int f(int b) { return b; }
        int main() { const int a = 1, b = 2; CHECK(b > 0); return f(a); }
      check.cpp: |
        #include "check.h"
        void report_failure(int line) { (void)line; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
