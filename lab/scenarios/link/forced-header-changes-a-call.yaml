about: A forced or precompiled header changes what the sources call or define.
needs:
- debian
cases:
  pch-bits:
    files:
      z.h: |2+

      main.cpp: |
        extern "C" const char* zlibVersion();
        int main(){
        #ifndef M_PI
        zlibVersion();
        #endif
        return 0;}
      z.cpp: |
        extern "C" const char* zlibVersion(){return "";}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(zz z.cpp)
        add_executable(demo main.cpp)
        target_precompile_headers(demo PRIVATE <bits/stdc++.h>)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  pch-sys:
    files:
      z.h: |2+

      main.cpp: |
        extern "C" const char* zlibVersion();
        int main(){
        #ifndef MAP_ANONYMOUS
        zlibVersion();
        #endif
        return 0;}
      z.cpp: |
        extern "C" const char* zlibVersion(){return "";}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(zz z.cpp)
        add_executable(demo main.cpp)
        target_precompile_headers(demo PRIVATE <sys/mman.h>)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  pch-in-lib-uses-std-name:
    files:
      main.cpp: |
        using namespace std;
        int gcd(int*);
        int main(){return gcd(4,2)-2;}
      o.cpp: |
        int gcd(int*){return 1;}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(o o.cpp)
        add_executable(demo main.cpp)
        target_precompile_headers(demo PRIVATE <numeric>)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  weak-out:
    files:
      pre.h: |
        #pragma weak zlibVersion
      main.c: |
        #include <zlib.h>
        int main() { return !zlibVersion(); }
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(demo main.c)
        target_compile_options(demo PRIVATE -include $ENV{HOME}/pre.h)

    setup: mv pre.h ~/
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  export-out:
    files:
      pre.h: |
        #pragma GCC visibility push(default)
      l.c: |
        int api(void){return 0;}
      main.c: |
        int api(void);
        int main(){return api();}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        set(CMAKE_C_VISIBILITY_PRESET hidden)
        add_library(l SHARED l.c)
        target_compile_options(l PRIVATE -include $ENV{HOME}/pre.h)
        add_executable(demo main.c)
        target_link_libraries(demo l)
    setup: mv pre.h ~
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  weak-variable-out:
    files:
      pre.h: |
        #pragma weak counter
      main.c: |
        int counter;
        int main(){return counter;}
      v.c: |
        int counter;
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(demo main.c v.c)
        target_compile_options(demo PRIVATE -include $ENV{HOME}/pre.h)

    setup: mv pre.h ~/
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  override-flag-inc:
    files:
      pre.h: |
        #undef USE_ZLIB
        #define USE_ZLIB 0
      main.c: |
        #include <zlib.h>
        int main(){
        #if USE_ZLIB
        zlibVersion();
        #endif
        return 0;}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(demo main.c)
        target_compile_options(demo PRIVATE -include ${CMAKE_SOURCE_DIR}/pre.h)
        target_compile_definitions(demo PRIVATE USE_ZLIB=1)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  included-override-flag:
    files:
      pre.h: |
        #undef USE_ZLIB
        #define USE_ZLIB 0
      main.c: |
        #include "pre.h"
        #include <zlib.h>
        int main(){
        #if USE_ZLIB
        zlibVersion();
        #endif
        return 0;}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(demo main.c)
        target_compile_definitions(demo PRIVATE USE_ZLIB=1)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  pch-macro-uses-early-lib:
    files:
      pre.h: |
        #pragma once
        int setup();
        static int ready = setup();
      a.cpp: |
        int setup(){return 0;}
        int cell(int n){return n;}
      b.cpp: |
        int cell(int);
        int span(int n){return cell(n);}
      main.cpp: |
        int span(int);
        int main(){return span(0);}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(a a.cpp)
        add_library(b b.cpp)
        add_executable(demo main.cpp)
        target_link_libraries(demo a b)
        target_precompile_headers(demo PRIVATE pre.h)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  included-static-init:
    files:
      pre.h: |
        #pragma once
        int setup();
        static int ready = setup();
      a.cpp: |
        int setup(){return 0;}
        int cell(int n){return n;}
      b.cpp: |
        int cell(int);
        int span(int n){return cell(n);}
      main.cpp: |
        #include "pre.h"
        int span(int);
        int main(){return span(0);}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(a a.cpp)
        add_library(b b.cpp)
        add_executable(demo main.cpp)
        target_link_libraries(demo a b)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  optimised-by-a-pragma:
    files:
      pre.h: |
        #pragma GCC optimize("O2")
      main.c: |
        #include <zlib.h>
        int main(){int on=0; if(on) zlibVersion(); return 0;}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(demo main.c)
        target_compile_options(demo PRIVATE -include ${CMAKE_SOURCE_DIR}/pre.h)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  relative-in-build-dir:
    files:
      inc/pre.h: |
        /* default */
      pre.in: |
        #include <zlib.h>
        #define zlibVersion() "1"
      main.c: |
        #include <zlib.h>
        int main() { return !zlibVersion(); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        configure_file(pre.in pre.h COPYONLY)
        add_executable(demo main.c)
        target_include_directories(demo PRIVATE inc)
        target_compile_options(demo PRIVATE -include pre.h)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  relative-up:
    files:
      pre.h: |
        #include <zlib.h>
        #define zlibVersion() "1"
      main.c: |
        #include <zlib.h>
        int main() { return !zlibVersion(); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(demo main.c)
        target_compile_options(demo PRIVATE -include ../pre.h)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  guard-preempts-variable-inc:
    files:
      pre.h: |
        #define G_H
        extern int counter;
      g.h: |
        #ifndef G_H
        #define G_H
        int counter;
        #endif
      main.c: |
        #include "g.h"
        int main(){return counter;}
      v.c: |
        #include "g.h"
        int counter=0;
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(demo main.c v.c)
        target_compile_options(demo PRIVATE -include ${CMAKE_SOURCE_DIR}/pre.h)

    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
