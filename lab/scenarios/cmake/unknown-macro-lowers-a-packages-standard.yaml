about: A macro of unknown value is tested in another of the package's headers than the one that needs C++17.
needs:
- debian
files:
  main.c: |
    int main(void) { return 0; }
  tool.sh: |
    #!/bin/sh
    echo 1
cases:
  tested-in-config:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C)
        enable_language(CXX)
        set(CMAKE_CXX_STANDARD 14)
        execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/tool.sh OUTPUT_VARIABLE v OUTPUT_STRIP_TRAILING_WHITESPACE)
        add_executable(app a.cpp)
        target_include_directories(app PRIVATE $ENV{HOME}/p)
        target_compile_definitions(app PRIVATE PKG_COMPAT=${v})
      a.cpp: |
        #include <pkg/pkg_a.h>
        int main() {}
      pkg_a.h: |
        #include <pkg/pkg_c.h>
        #if PKG_STD_VIEW
        #include <pkg/pkg_n.h>
        #endif
      pkg_n.h: |
        #include <string_view>
        #if __cplusplus < 201703L
        #error needs C++17
        #endif
        std::string_view v();
      pkg_c.h: |
        #if PKG_COMPAT
        #define PKG_STD_VIEW 0
        #else
        #define PKG_STD_VIEW 1
        #endif
    setup: mkdir -p ~/p/pkg; cp pkg_*.h ~/p/pkg; rm pkg_*.h
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  ifndef:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C)
        enable_language(CXX)
        set(CMAKE_CXX_STANDARD 14)
        execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/tool.sh OUTPUT_VARIABLE v OUTPUT_STRIP_TRAILING_WHITESPACE)
        add_executable(app a.cpp)
        target_include_directories(app PRIVATE $ENV{HOME}/p)
        target_compile_definitions(app PRIVATE PKG_COMPAT=${v})
      a.cpp: |
        #include <pkg/pkg_a.h>
        int main() {}
      pkg_a.h: |
        #include <pkg/pkg_c.h>
        #if PKG_STD_VIEW
        #include <pkg/pkg_n.h>
        #endif
      pkg_n.h: |
        #include <string_view>
        #if __cplusplus < 201703L
        #error needs C++17
        #endif
        std::string_view v();
      pkg_c.h: |
        #ifndef PKG_COMPAT
        #define PKG_STD_VIEW 1
        #endif
    setup: mkdir -p ~/p/pkg; cp pkg_*.h ~/p/pkg; rm pkg_*.h
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
