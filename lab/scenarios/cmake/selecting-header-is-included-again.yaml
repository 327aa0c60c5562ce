about: A header without a guard only chooses other headers, and chooses another the second time.
cases:
  second-choice:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
      want.h: |
        #ifdef WANT_LOG
        #include "log.h"
        #endif
        #ifdef WANT_NET
        #include "net.h"
        #endif
      log.h: |
        #pragma once
        #define LOG_API 1
      net.h: |
        #pragma once
        #define NET_API 2
      main.cpp: |
        #define WANT_LOG
        #include "want.h"
        #define WANT_NET
        #include "want.h"
        #if NET_API < 2
        #error net is too old
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
