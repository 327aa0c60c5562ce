about: A function is called between C and C++, and its declaration may lack extern "C".
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C CXX)
    add_library(crc STATIC crc.c)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE crc)
  crc.h: |
    int crc_of(int);
  crc.c: |
    int crc_of(int n) { return n - 1; }
  main.cpp: |
    #include <cstdio>
    #include <stdlib.h>
    #include "crc.h"
    int main(int n, char**) { return crc_of(n); }
cases:
  c-library-of-the-project:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .crc_of
    names: extern "C"
  prebuilt-c-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE ${CMAKE_SOURCE_DIR}/libcrc.a)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .crc_of
    names: extern "C"
    setup: cc -c crc.c -o crc.o && ar rcs libcrc.a crc.o && rm crc.c
  installed-c-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE $ENV{HOME}/include)
        target_link_libraries(app PRIVATE $ENV{HOME}/libcrc.so)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .crc_of
    names: extern "C"
    setup: mkdir ~/include && cc -shared -fPIC crc.c -o ~/libcrc.so && rm crc.c && mv crc.h ~/include
  c-calls-cxx:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(app main.c crc.cpp)
      main.c: |
        #include "crc.h"
        int main(int n, char** v) { return crc_of(n); }
      crc.cpp: |
        #include "crc.h"
        int crc_of(int n) { return n - 1; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .crc_of
    names: extern "C"
  guarded-header:
    files:
      crc.h: |
        #ifdef __cplusplus
        extern "C" {
        #endif
        int crc_of(int);
        #ifdef __cplusplus
        }
        #endif
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  c-calls-guarded-cxx:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(app main.c crc.cpp)
      main.c: |
        #include "crc.h"
        int main(int n, char** v) { return crc_of(n); }
      crc.cpp: |
        #include "crc.h"
        int crc_of(int n) { return n - 1; }
      crc.h: |
        #ifdef __cplusplus
        extern "C" {
        #endif
        int crc_of(int);
        #ifdef __cplusplus
        }
        #endif
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cxx-definition-says-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(app main.c crc.cpp)
      main.c: |
        #include "crc.h"
        int main(int n, char** v) { return crc_of(n); }
      crc.cpp: |
        extern"C" int crc_of(int n) { return n - 1; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  around-the-include:
    files:
      main.cpp: |
        #include "all.hpp"
        int main(int n, char**) { return crc_of(n); }
      all.hpp: |
        extern "C" {
        #include "inner.h"
        }
      inner.h: |
        #include "crc.h"
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  by-a-macro-of-a-macro:
    files:
      crc.h: |
        #include "api.h"
        CRC_API int crc_of(int);
      api.h: |
        #define LINKAGE extern "C"
        #define CRC_API LINKAGE
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  by-a-macro-of-the-c-library:
    files:
      crc.h: |
        #include <sys/cdefs.h>
        __BEGIN_DECLS
        int crc_of(int);
        __END_DECLS
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  left-open-by-a-header:
    files:
      crc.h: |
        #include "begin.h"
        int crc_of(int);
        #include "end.h"
      begin.h: |
        extern "C" {
      end.h: |
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  by-a-flag:
    files:
      crc.h: |
        API int crc_of(int);
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(app main.cpp crc.c)
        target_compile_definitions(app PRIVATE "API=extern \"C\"")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  by-a-generated-header:
    files:
      crc.h: |
        #include "api.h"
        API int crc_of(int);
      api.in: |
        #define API extern "C"
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        configure_file(api.in api.h)
        add_executable(app main.cpp crc.c)
        target_include_directories(app PRIVATE ${CMAKE_BINARY_DIR})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  by-a-header-that-a-macro-names:
    files:
      main.cpp: |
        #define FIRST "first.h"
        #include FIRST
        #include "crc.h"
        int main(int n, char**) { return crc_of(n); }
      first.h: |
        #ifdef __cplusplus
        extern "C" {
        #endif
        int crc_of(int);
        #ifdef __cplusplus
        }
        #endif
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  by-an-assembler-name:
    files:
      crc.h: |
        int crc_of(int) __asm__("crc_of");
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  c-source-compiled-as-cxx:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(app main.cpp crc.c)
        set_source_files_properties(crc.c PROPERTIES LANGUAGE CXX)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  c-source-compiled-as-cxx-by-a-flag:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(app main.cpp crc.c)
        set_source_files_properties(crc.c PROPERTIES COMPILE_FLAGS "-x c++")
  c-source-included:
    files:
      main.cpp: |
        #include "crc.h"
        #include "crc.c"
        int main(int n, char**) { return crc_of(n); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  library-has-both:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE ${CMAKE_SOURCE_DIR}/libcrc.a)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    setup: cc -c crc.c -o crc.o && c++ -xc++ -c crc.c -o two.o && ar rcs libcrc.a crc.o two.o && rm crc.c
  namesake-of-the-standard-library:
    files:
      crc.h: |
        int count(int);
      crc.c: |
        int count(int n) { return n; }
      main.cpp: |
        #include <algorithm>
        #include "crc.h"
        using namespace std;
        int main(int n, char**) { return count(&n, &n + 1, 7); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  namesake-is-a-lambda:
    files:
      main.cpp: |
        #include "crc.h"
        int main(int n, char**) { auto crc_of = [](int) { return 0; }; return crc_of(n); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
