about: >
  One dependency is found in a Python distribution's prefix. That include folder also holds an older
  copy of a vendored library and comes first, so a generated header meets the wrong release.
  https://github.com/facebookarchive/caffe2/pull/1121
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(brew CXX)
    option(USE_KVSTORE "Read data sets from a key-value store" ON)
    include(cmake/Utils.cmake)
    include(cmake/Dependencies.cmake)
    add_library(brew core/net.cc)
  cmake/Utils.cmake: |
    macro(brew_headers folder)
      include_directories(SYSTEM ${folder})
    endmacro()
  cmake/Dependencies.cmake: |
    if(USE_KVSTORE)
      find_path(KVSTORE_INCLUDE_DIR kvstore.h)
      if(KVSTORE_INCLUDE_DIR)
        brew_headers(${KVSTORE_INCLUDE_DIR})
        add_definitions(-DBREW_KVSTORE)
      endif()
    endif()
    brew_headers(${PROJECT_SOURCE_DIR}/third_party/wire/include)
  third_party/wire/include/wire/base.h: |
    #define WIRE_RELEASE 3004
  core/net.wire.h: |
    #include <wire/base.h>
    #if WIRE_RELEASE < 3004
    #error "net.wire.h needs newer wire headers"
    #endif
    struct Net { int layers; };
  core/net.cc: |
    #include "net.wire.h"
    #ifdef BREW_KVSTORE
    #include <kvstore.h>
    #endif
    int depth(const Net &n) { return n.layers; }
setup: |
  for e in base slim; do
    mkdir -p $HOME/envs/$e/include
    echo 'int kv_open(const char *);' > $HOME/envs/$e/include/kvstore.h
  done
  mkdir $HOME/envs/base/include/wire
  echo '#define WIRE_RELEASE 2006' > $HOME/envs/base/include/wire/base.h
cases:
  older-copy-comes-first:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/envs/base
    then: cmake --build build
    expect: block
    symptom: needs newer wire headers
    names: (?i)wire|envs/base
  fixed:
    files:
      cmake/Utils.cmake: |
        macro(brew_headers folder)
          if("${folder}" MATCHES "/envs/")
            include_directories(AFTER SYSTEM ${folder})
          else()
            include_directories(BEFORE SYSTEM ${folder})
          endif()
        endmacro()
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/envs/base
    then: cmake --build build
    expect: pass
  environment-without-the-copy:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/envs/slim
    then: cmake --build build
    expect: pass
