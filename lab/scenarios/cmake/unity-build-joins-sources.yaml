about: A unity build compiles several sources as one, so that their private names meet.
needs: []
cases:
  function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)
      a.cpp: |
        static int twice(int value) { return 2 * value; }
      b.cpp: |
        static int twice(int n) { return 2 * n; }
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: block
    symptom: redefinition
    names: twice
  constant-in-c:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.c b.c)
      a.c: |
        static const int limit = 4;
      b.c: |
        static const int limit = 4;
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: block
    symptom: redefinition
    names: limit
  class:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)
      a.cpp: |
        namespace app {
        namespace {
        struct State { int n; };
        }
        }
      b.cpp: |
        namespace app {
        namespace {
        struct State { int n; };
        }
        }
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: block
    symptom: redefinition
    names: State
  no-unity:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)
      a.cpp: |
        static int twice(int value) { return 2 * value; }
      b.cpp: |
        static int twice(int value) { return 2 * value; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  overloads:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)
      a.cpp: |
        static int f(unsigned int) { return 0; }
      b.cpp: |
        static int f(unsigned long) { return 0; }
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  other-namespaces:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)
      a.cpp: |
        namespace a {
        static int twice(int value) { return 2 * value; }
        }
      b.cpp: |
        namespace b {
        static int twice(int value) { return 2 * value; }
        }
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  namespace-by-a-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)
      a.cpp: |
        static int twice(int value) { return 2 * value; }
      b.cpp: |
        #define ENTER namespace b {
        #define LEAVE }
        ENTER
        int other;
        static int twice(int value) { return 2 * value; }
        LEAVE
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  renamed-by-a-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)
      a.cpp: |
        static int twice(int value) { return 2 * value; }
      b.cpp: |
        #define twice twice_b
        static int twice(int value) { return 2 * value; }
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  guarded:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)
      a.cpp: |
        #ifndef HAVE_TWICE
        #define HAVE_TWICE
        static int twice(int value) { return 2 * value; }
        #endif
      b.cpp: |
        #ifndef HAVE_TWICE
        #define HAVE_TWICE
        static int twice(int value) { return 2 * value; }
        #endif
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  tentative-in-c:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.c b.c)
      a.c: |
        static int count;
      b.c: |
        static int count;
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  source-with-its-own-flags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)
        set_source_files_properties(b.cpp PROPERTIES COMPILE_OPTIONS -O1)
      a.cpp: |
        static int twice(int value) { return 2 * value; }
      b.cpp: |
        static int twice(int value) { return 2 * value; }
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  in-two-batches:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)
        target_sources(demo PRIVATE c.cpp)
      a.cpp: |
        static int twice(int value) { return 2 * value; }
      b.cpp: ''
      c.cpp: |
        static int twice(int value) { return 2 * value; }
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=2
    then: cmake --build build
    expect: pass
  groups:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(demo a.cpp b.cpp)
        set_target_properties(demo PROPERTIES UNITY_BUILD_MODE GROUP)
      a.cpp: |
        static int twice(int value) { return 2 * value; }
      b.cpp: |
        static int twice(int value) { return 2 * value; }
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  lone-source-lacks-a-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(demo main.cpp)
      main.cpp: |
        #include <zlib.h>
        int main() { return !zlibVersion(); }
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: zlibVersion
  earlier-source-supplies-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(demo a.cpp main.cpp)
      a.cpp: |
        static int twice(int value) { return 2 * value; }
      main.cpp: |
        int twice(int);
        int main() { return twice(0); }
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
