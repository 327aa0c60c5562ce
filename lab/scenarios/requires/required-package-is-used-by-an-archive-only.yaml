about: An optional search finds a zlib that is too old. A static library uses it, and the only program does not link that
  library.
needs:
- debian
cases:
  too-old:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        find_package(ZLIB)
        add_library(a STATIC a.c)
        target_link_libraries(a ZLIB::ZLIB)
        add_executable(t t.c)
      t.c: |
        int main(){return 0;}
      preflight.yaml: |
        requires:
          - {package: ZLIB, version: ">=1.3"}
      a.c: |
        #include <zlib.h>
        #if ZLIB_VERNUM < 0x1300
        int x[-1];
        #endif
        int main(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: negative
    names: ZLIB
