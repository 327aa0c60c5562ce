about: A static library without -fPIC goes into a shared one, and the optimiser removes its only throw.
cases:
  result-of-builtin-is-known:
    files:
      s.cpp: |
        #include <stdexcept>
        #include <stdio.h>

        int work(int n) {
          char b[16];
          if (snprintf(b, sizeof b, "v%d", n) == 0) throw std::runtime_error("failed");
          return n;
        }
      api.cpp: |
        int work(int);
        int run() { return work(1); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(core STATIC s.cpp)
        add_library(api SHARED api.cpp)
        target_link_libraries(api core)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
  stub-under-unsettled-condition:
    files:
      s.cpp: |
        #include <stdexcept>
        #include <stdint.h>
        int check(int);
        #if UINTPTR_MAX > 0xffffffffu
        int check(int) { return 0; }
        #endif

        int work(int n) {
          if (check(n) != 0) throw std::runtime_error("failed");
          return n;
        }
      api.cpp: |
        int work(int);
        int run() { return work(1); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(core STATIC s.cpp)
        add_library(api SHARED api.cpp)
        target_link_libraries(api core)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
  outer-test-is-settled:
    files:
      s.cpp: |
        #include <stdexcept>
        #include <sqlite3.h>

        int work(int n) {
          unsigned u = n;
          if (u < 0) if (sqlite3_initialize() != SQLITE_OK) throw std::runtime_error("failed");
          return n;
        }
      api.cpp: |
        int work(int);
        int run() { return work(1); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(core STATIC s.cpp)
        add_library(api SHARED api.cpp)
        target_link_libraries(api core)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
  const-function-was-tested-before:
    files:
      s.cpp: |
        #include <stdexcept>
        int ready(int) __attribute__((const));

        int work(int n) {
          if (!ready(n)) return 0;
          if (!ready(n)) throw std::runtime_error("failed");
          return n;
        }
      api.cpp: |
        int work(int);
        int run() { return work(1); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(core STATIC s.cpp)
        add_library(api SHARED api.cpp)
        target_link_libraries(api core)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
  after-noreturn-call:
    files:
      s.cpp: |
        #include <stdexcept>
        #include <sqlite3.h>
        [[noreturn]] void unsupported();

        int work(int n) {
          unsupported();
          if (sqlite3_initialize() != SQLITE_OK) throw std::runtime_error("failed");
          return n;
        }
      api.cpp: |
        int work(int);
        int run() { return work(1); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(core STATIC s.cpp)
        add_library(api SHARED api.cpp)
        target_link_libraries(api core)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
  bool-result-compared-with-minus-one:
    files:
      s.cpp: |
        #include <stdexcept>
        #define FAILED -1
        bool connect_to(int);

        int work(int n) {
          if (connect_to(n) == FAILED) throw std::runtime_error("failed");
          return n;
        }
      api.cpp: |
        int work(int);
        int run() { return work(1); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(core STATIC s.cpp)
        add_library(api SHARED api.cpp)
        target_link_libraries(api core)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
