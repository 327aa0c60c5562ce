about: A physics framework's shared core library picks up a hash library that was installed only as a static archive, compiled
  without -fPIC by a compiler that does not default to PIE. https://github.com/Cyan4973/xxHash/pull/1108
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(framework C CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake/modules)
    find_package(QuickHash REQUIRED)
    add_subdirectory(core)
  cmake/modules/FindQuickHash.cmake: |
    find_path(QuickHash_INCLUDE_DIR quickhash.h)
    find_library(QuickHash_LIBRARY quickhash)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(QuickHash DEFAULT_MSG QuickHash_LIBRARY QuickHash_INCLUDE_DIR)
    add_library(QuickHash::QuickHash UNKNOWN IMPORTED)
    set_target_properties(QuickHash::QuickHash PROPERTIES IMPORTED_LOCATION ${QuickHash_LIBRARY}
      INTERFACE_INCLUDE_DIRECTORIES ${QuickHash_INCLUDE_DIR})
  core/CMakeLists.txt: |
    add_library(Zip OBJECT zip/checksum.cxx)
    set_target_properties(Zip PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_link_libraries(Zip PRIVATE QuickHash::QuickHash)
    add_library(Core SHARED base/version.cxx $<TARGET_OBJECTS:Zip>)
    target_link_libraries(Core PRIVATE QuickHash::QuickHash)
  core/base/version.cxx: |
    int version() { return 6; }
  core/zip/checksum.cxx: |
    #include <quickhash.h>
    unsigned checksum(unsigned v) { return qh32(v); }
  vendor/quickhash.h: |
    extern "C" unsigned qh32(unsigned v);
  vendor/quickhash.c: |
    static const unsigned secret[8] = {3, 17, 41, 5, 97, 11, 73, 29};
    unsigned qh32(unsigned v) { return v * secret[v & 7]; }
setup: |
  for pair in plain:-fno-pie pic:-fPIC; do
    p=~/${pair%:*}
    mkdir -p $p/{lib,include}
    cp vendor/quickhash.h $p/include
    gcc -O2 ${pair#*:} -c vendor/quickhash.c -o $p/quickhash.o
    ar rcs $p/lib/libquickhash.a $p/quickhash.o
  done
  rm -r vendor
cases:
  plain-archive:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/plain
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: PIC|position.independent
  pic-archive:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/pic
    then: cmake --build build
    expect: pass
  shared-library-beside-it:
    setup: |
      gcc -shared ~/pic/quickhash.o -o ~/plain/lib/libquickhash.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/plain
    then: cmake --build build
    expect: pass
