about: A fallback header is skipped, since a system header has defined the macro of its guard.
cases:
  function-fallback:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app main.c)
      byteorder.h: |
        #ifndef htobe32
        #define htobe32
        #include <libkern/OSByteOrder.h>
        #endif
      main.c: |
        #include <endian.h>
        #include "byteorder.h"
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  same-guard-as-the-system:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app main.c)
      compat/stdint.h: |
        #ifndef _STDINT_H
        #define _STDINT_H
        #include <basetsd.h>
        typedef UINT32 uint32_t;
        #endif
      main.c: |
        #ifndef _MSC_VER
        #include <stdint.h>
        #endif
        #include "compat/stdint.h"
        int main(void) { uint32_t n = 0; return n; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
