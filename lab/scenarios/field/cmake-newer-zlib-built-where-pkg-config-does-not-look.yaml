about: A subdirectory asks pkg-config for a zlib newer than the system has. The user built one, but in a prefix that is
  not searched. After https://github.com/greenbone/gvm-libs/issues/364
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES C)
    find_package(PkgConfig REQUIRED)
    add_subdirectory(util)
  util/CMakeLists.txt: |
    pkg_check_modules(DEFLATE REQUIRED IMPORTED_TARGET zlib>=1.3)
    add_library(util SHARED pack.c)
    target_link_libraries(util PkgConfig::DEFLATE)
  util/pack.c: |
    #include <zlib.h>
    const char *packer(void) { return zlibVersion(); }
  ports/lib/pkgconfig/zlib.pc: |
    prefix=${pcfiledir}/../..
    Name: zlib
    Description: compression
    Version: 1.3.1
    Cflags: -I${prefix}/include
    Libs: -L${prefix}/lib -lz
setup: |
  mkdir -p ports/include ports/lib
  printf '#define ZLIB_VERSION "1.3.1"\n#define ZLIB_VERNUM 0x1310\nconst char *zlibVersion(void);\n' > ports/include/zlib.h
  echo 'const char *zlibVersion(void) { return "1.3.1"; }' | gcc -shared -fPIC -xc - -o ports/lib/libz.so
cases:
  prefix-not-searched:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: required package
    names: zlib
  pkg-config-path-set:
    env:
      PKG_CONFIG_PATH: $PROJECT/ports/lib/pkgconfig
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  found-through-the-cmake-prefix:
    env:
      CMAKE_PREFIX_PATH: $PROJECT/ports
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
