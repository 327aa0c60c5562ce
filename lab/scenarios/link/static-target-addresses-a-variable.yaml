about: A static library without -fPIC uses a variable in one of many spellings, and goes into a shared library.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(plug CXX)
    add_library(log STATIC log.cpp)
    add_library(plug SHARED plug.cpp)
    target_link_libraries(plug PRIVATE log)
  plug.cpp: |
    int level;
    int note(int);
    int start(int code) { return note(code); }
cases:
  unqualified-stream:
    files:
      log.cpp: |
        #include <iostream>
        using namespace std;
        int note(int code) { if (code) cout << code; return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: POSITION_INDEPENDENT
  stream-in-a-macro:
    files:
      log.cpp: |
        #include <cstdio>
        #define LOG(...) fprintf(stderr, __VA_ARGS__)
        int note(int code) { LOG("%d", code); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: POSITION_INDEPENDENT
  stream-in-a-static-function:
    files:
      log.cpp: |
        #include <cstdio>
        static void flush() { fflush(stdout); }
        int note(int) { flush(); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: POSITION_INDEPENDENT
  standard-exception:
    files:
      log.cpp: |
        #include <stdexcept>
        int note(int code) { if (code) throw std::runtime_error("bad"); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: POSITION_INDEPENDENT
  outside-variable-assigned:
    files:
      log.cpp: |
        extern int level;
        int note(int code) { level = code; return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: POSITION_INDEPENDENT
  outside-variable-tested:
    files:
      log.cpp: |
        #include <cstdio>
        extern int level;
        int note(int code) { if (level) printf("%d", code); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: POSITION_INDEPENDENT
  counter-per-thread:
    files:
      log.cpp: |
        static thread_local int depth = 0;
        int note(int) { return ++depth; }
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: POSITION_INDEPENDENT
  outside-variable-per-thread:
    files:
      log.cpp: |
        extern __thread int depth;
        int note(int) { return depth; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  macro-with-a-constant-level:
    files:
      log.cpp: |
        #include <cstdio>
        #define LOG(level, text) if (level > 2) fputs(text, stderr)
        int note(int) { LOG(1, "x"); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
  macro-compiled-out:
    files:
      log.cpp: |
        #include <cstdio>
        #ifdef CHATTY
        #define LOG(text) fputs(text, stderr)
        #else
        #define LOG(text)
        #endif
        int note(int) { LOG("x"); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  static-function-told-to-be-quiet:
    files:
      log.cpp: |
        #include <cstdio>
        static void say(char loud) { if (!loud) return; fflush(stdout); }
        int note(int) { say(0); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
  static-function-behind-a-constant:
    files:
      log.cpp: |
        #include <cstdio>
        static void flush() { fflush(stdout); }
        int note(int) { if (false) flush(); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
  local-named-like-a-stream:
    files:
      log.cpp: |
        #include <cstddef>
        using namespace std;
        int note(int cout) { return cout << 1; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  size-of-an-outside-variable:
    files:
      log.cpp: |
        #include <cstdio>
        extern int level;
        int note(int) { return printf("%zu", sizeof(level)); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  hidden-stream-parameter:
    files:
      log.cpp: |
        struct Out { void fputs(int, int) {} };
        int note(int stdout) { Out out; out.fputs(1, stdout); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  exception-that-is-never-thrown:
    files:
      log.cpp: |
        #include <stdexcept>
        int note(int code) { int low = code & 3; if (low > 3) throw std::out_of_range("low"); return low; }
        int half(unsigned size) { if (size < 0) throw std::out_of_range("size"); return size / 2; }
        int odd(int n) { switch (n & 1) { case 0: return 4; case 1: return 7; default: throw std::logic_error("n"); } }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
  stream-in-a-dropped-handler:
    files:
      log.cpp: |
        #include <iostream>
        int note(int code) { try { return code * 2; } catch (...) { std::cerr << "no"; } return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  stream-behind-a-macro:
    files:
      log.cpp: |
        #include <iostream>
        #define VERBOSE while (false)
        int note(int code) { VERBOSE std::cerr << code; return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  static-through-a-macro:
    files:
      log.cpp: |
        #include <stdio.h>
        #define STATIC static
        STATIC void dump() { fflush(stdout); }
        int note(int code) { return code; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
