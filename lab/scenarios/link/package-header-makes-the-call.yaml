about: A package's macro or inline function calls a library that the program does not link.
setup: mkdir ~/include && mv pack*.h ~/include
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo CXX)
    add_executable(app main.cpp)
    target_include_directories(app PRIVATE $ENV{HOME}/include)
  pack_config.h: |
    #ifndef PACK_CONFIG_H
    #define PACK_CONFIG_H
    #define PACK_ZLIB 1
    #define PACK_FAST 0
    /* #undef PACK_OLD */
    #endif
cases:
  inline-function:
    files:
      pack.h: |
        #pragma once
        #include <pack_config.h>
        #include <zlib.h>
        inline const char* pack_version() { return zlibVersion(); }
      main.cpp: |
        #include <pack.h>
        int main() { return pack_version() == 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .(zlibVersion|deflateInit_)
    names: -lz
  macro:
    files:
      pack.h: |
        #pragma once
        #include <pack_config.h>
        #include <zlib.h>
        #define pack_version() zlibVersion()
      main.cpp: |
        #include <pack.h>
        int main() { return pack_version() == 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .(zlibVersion|deflateInit_)
    names: -lz
  chosen-by-its-configuration:
    files:
      pack.h: |
        #pragma once
        #include <pack_config.h>
        #include <zlib.h>
        #if PACK_ZLIB
        inline const char* pack_version() { return zlibVersion(); }
        #else
        inline const char* pack_version() { return "1"; }
        #endif
      main.cpp: |
        #include <pack.h>
        int main() { return pack_version() == 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .(zlibVersion|deflateInit_)
    names: -lz
  linked:
    files:
      pack.h: |
        #pragma once
        #include <pack_config.h>
        #include <zlib.h>
        inline const char* pack_version() { return zlibVersion(); }
      main.cpp: |
        #include <pack.h>
        int main() { return pack_version() == 0; }
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD_LIBRARIES=-lz
    then: cmake --build build
    expect: pass
  left-out-by-its-configuration:
    files:
      pack.h: |
        #pragma once
        #include <pack_config.h>
        #include <zlib.h>
        #if PACK_FAST
        inline const char* pack_version() { return zlibVersion(); }
        #else
        inline const char* pack_version() { return "1"; }
        #endif
      main.cpp: |
        #include <pack.h>
        int main() { return pack_version() == 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  left-out-by-the-standard-library:
    files:
      pack.h: |
        #pragma once
        #include <pack_config.h>
        #include <zlib.h>
        #include <cstddef>
        #if PACK_ZLIB && !defined(offsetof)
        inline const char* pack_version() { return zlibVersion(); }
        #else
        inline const char* pack_version() { return "1"; }
        #endif
      main.cpp: |
        #include <pack.h>
        int main() { return pack_version() == 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  behind-a-parameter:
    files:
      pack.h: |
        #pragma once
        #include <pack_config.h>
        #include <zlib.h>
        inline const char* pack_version(char real = 0) { if (!real) return "1"; return zlibVersion(); }
      main.cpp: |
        #include <pack.h>
        int main() { return pack_version() == 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  another-overload:
    files:
      pack.h: |
        #pragma once
        #include <pack_config.h>
        #include <zlib.h>
        inline const char* pack_version() { return zlibVersion(); }
        inline const char* pack_version(int) { return "1"; }
      main.cpp: |
        #include <pack.h>
        int main() { return pack_version(1) == 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  member-of-an-unused-class:
    files:
      pack.h: |
        #pragma once
        #include <pack_config.h>
        #include <zlib.h>
        struct Pack {
        const char* pack_version() { return zlibVersion(); }
        };
      main.cpp: |
        #include <pack.h>
        struct Own { const char* (*pack_version)(); };
        const char* none() { return ""; }
        int main() { Own own{none}; return own.pack_version() == 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  namesake-of-the-standard-library:
    files:
      pack.h: |
        #pragma once
        #include <pack_config.h>
        #include <zlib.h>
        namespace pack {
        inline int count() { return *zlibVersion(); }
        }
      main.cpp: |
        #include <pack.h>
        #include <algorithm>
        using namespace std;
        int main(int n, char**) { return count(&n, &n + 1, 7); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  macro-that-only-measures:
    files:
      pack.h: |
        #pragma once
        #include <pack_config.h>
        #include <zlib.h>
        #define pack_size() sizeof(zlibVersion())
      main.cpp: |
        #include <pack.h>
        int main() { return pack_size() == 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
