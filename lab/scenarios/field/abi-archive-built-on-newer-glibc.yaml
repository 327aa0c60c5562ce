about: A checked-in static library was compiled on glibc 2.38 or later and calls the C23 variant of strtol, which this machine's
  glibc lacks. Setup imitates that archive. https://github.com/Nescabir/tortoise-docker/issues/20
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(world C)
    include(cmake/Revision.cmake)
    add_library(soap STATIC IMPORTED GLOBAL)
    set_target_properties(soap PROPERTIES IMPORTED_LOCATION ${PROJECT_SOURCE_DIR}/dep/lib/libsoap.a)
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_executable(world main.c )
    target_link_libraries(world PRIVATE soap)
  src/compat.c: |
    #include <stdlib.h>
    long __isoc23_strtol(const char* s, char** end, int base) { return strtol(s, end, base); }
  src/main.c: |
    long soap_long(const char*);
    int main(void) { return soap_long("0"); }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
cases:
  c23-symbol-unresolved:
    setup: |
      mkdir -p dep/lib; echo 'long __isoc23_strtol(const char*, char**, int); long soap_long(const char* s) { return __isoc23_strtol(s, 0, 10); }' | gcc -xc -fPIC -c - -o soap.o
      echo 'long __isoc23_strtoul(const char*, char**, int); long soap_extra(const char* s) { return __isoc23_strtoul(s, 0, 10); }' | gcc -xc -fPIC -c - -o extra.o
      ar rcs dep/lib/libsoap.a soap.o; rm soap.o extra.o
    command: cmake -S . -B build
    then: cmake --build build && build/src/world
    expect: block
    symptom: undefined reference to .__isoc23_strtol
    names: isoc23|glibc
  archive-rebuilt-here:
    setup: |
      mkdir -p dep/lib; echo 'long strtol(const char*, char**, int); long soap_long(const char* s) { return strtol(s, 0, 10); }' | gcc -xc -fPIC -c - -o soap.o
      echo 'long __isoc23_strtoul(const char*, char**, int); long soap_extra(const char* s) { return __isoc23_strtoul(s, 0, 10); }' | gcc -xc -fPIC -c - -o extra.o
      ar rcs dep/lib/libsoap.a soap.o; rm soap.o extra.o
    command: cmake -S . -B build
    then: cmake --build build && build/src/world
    expect: pass
  project-supplies-a-shim:
    files:
      src/CMakeLists.txt: |
        add_executable(world main.c compat.c)
        target_link_libraries(world PRIVATE soap)
    setup: |
      mkdir -p dep/lib; echo 'long __isoc23_strtol(const char*, char**, int); long soap_long(const char* s) { return __isoc23_strtol(s, 0, 10); }' | gcc -xc -fPIC -c - -o soap.o
      echo 'long __isoc23_strtoul(const char*, char**, int); long soap_extra(const char* s) { return __isoc23_strtoul(s, 0, 10); }' | gcc -xc -fPIC -c - -o extra.o
      ar rcs dep/lib/libsoap.a soap.o; rm soap.o extra.o
    command: cmake -S . -B build
    then: cmake --build build && build/src/world
    expect: pass
  only-an-unused-member-needs-it:
    setup: |
      mkdir -p dep/lib; echo 'long strtol(const char*, char**, int); long soap_long(const char* s) { return strtol(s, 0, 10); }' | gcc -xc -fPIC -c - -o soap.o
      echo 'long __isoc23_strtoul(const char*, char**, int); long soap_extra(const char* s) { return __isoc23_strtoul(s, 0, 10); }' | gcc -xc -fPIC -c - -o extra.o
      ar rcs dep/lib/libsoap.a soap.o extra.o; rm soap.o extra.o
    command: cmake -S . -B build
    then: cmake --build build && build/src/world
    expect: pass
    may_warn: true
