about: A GCC 11 LTO archive is linked in a LINK_GROUP through a list of found components.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.24)
    project(demo CXX)
    include_directories(sdk/include)
    add_executable(app main.cc)
    foreach(c sdk)
      find_library(${c}_LIB ${c} PATHS ${CMAKE_SOURCE_DIR}/sdk PATH_SUFFIXES lib64 lib REQUIRED)
      list(APPEND libs ${${c}_LIB})
    endforeach()
    target_link_libraries(app PRIVATE "$<LINK_GROUP:RESCAN,${libs},m>")
  sdk/include/sdk.h: |
    int f();
  sdk/src.cc: |
    #include "include/sdk.h"
    int f() { return 0; }
  main.cc: |
    #include <sdk.h>
    int main() { return f(); }
setup: |
  mkdir -p sdk/lib; g++-11 -flto -c sdk/src.cc -o ~/s.o; rm -f sdk/lib/libsdk.a; ar rcs sdk/lib/libsdk.a ~/s.o
cases:
  gcc-12:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: LTO version
    names: (?i)LTO
  gcc-11:
    env:
      CXX: g++-11
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  shared-beside-it:
    setup: |
      mkdir -p sdk/lib; g++-11 -flto -shared -fPIC sdk/src.cc -o sdk/lib/libsdk.so
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
