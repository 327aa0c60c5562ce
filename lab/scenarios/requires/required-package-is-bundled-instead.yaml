about: The system's copy is found and too old, so the project builds its bundled one.
needs:
- debian
cases:
  falls-back:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app main.c)
        find_package(ZLIB QUIET)
        if(ZLIB_FOUND AND ZLIB_VERSION_STRING VERSION_GREATER_EQUAL 1.3)
          target_link_libraries(app ZLIB::ZLIB)
        else()
          add_library(bundled STATIC third_party/zlib/z.c)
          target_include_directories(bundled PUBLIC third_party/zlib)
          target_link_libraries(app bundled)
        endif()
      preflight.yaml: |
        requires:
          - {package: ZLIB, version: ">=1.3"}
      third_party/zlib/zlib.h: |
        #define ZLIB_VERSION "1.3.1"
        #define ZLIB_VER_MAJOR 1
        #define ZLIB_VER_MINOR 3
        int zlib_ready(void);
      third_party/zlib/z.c: |
        int zlib_ready(void) { return 0; }
      main.c: |
        #include <zlib.h>
        int main(void) { return zlib_ready(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
