about: The build folder holds the LTO bytecode of an older GCC, but the build makes those objects again.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(replayer CXX)
    if(CMAKE_BUILD_TYPE STREQUAL "Release")
      set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -flto")
    endif()
    add_executable(replayer src/main.cc src/Symbols.cc)
  src/main.cc: |
    int symbols();
    int main() { return symbols(); }
  src/Symbols.cc: |
    #include "symbols.h"
    int symbols() { return 0; }
  history.sh: |
    # An earlier build, then a compiler upgrade under the same name, then an updated source file.
    mkdir $HOME/bin
    ln -s /usr/bin/g++-11 $HOME/bin/c++
    PATH=$HOME/bin:$PATH cmake -S . -B build -DCMAKE_BUILD_TYPE=Release "$@"
    cmake --build build
    ln -sf /usr/bin/g++-12 $HOME/bin/c++
    sleep 1
  src/symbols.h: |
    int symbols();
cases:
  clean-is-the-first-goal:
    setup: |
      sh -e history.sh
      touch src/main.cc
    env:
      PATH: $HOME/bin:$PATH
    command: make -C build clean all
    expect: pass
  always-make:
    setup: |
      sh -e history.sh
      touch src/main.cc
    env:
      PATH: $HOME/bin:$PATH
    command: make -C build -B
    expect: pass
  preset-cleans-first:
    files:
      CMakePresets.json: |
        {"version": 3,
         "configurePresets": [{"name": "r", "binaryDir": "${sourceDir}/build"}],
         "buildPresets": [{"name": "r", "configurePreset": "r", "cleanFirst": true}]}
    setup: |
      sh -e history.sh
      touch src/main.cc
    env:
      PATH: $HOME/bin:$PATH
    command: cmake --build --preset r
    expect: pass
  precompiled-header-changed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(replayer CXX)
        if(CMAKE_BUILD_TYPE STREQUAL "Release")
          set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -flto")
        endif()
        add_executable(replayer src/main.cc src/Symbols.cc)
        target_precompile_headers(replayer PRIVATE src/pch.h)
      src/pch.h: |
        #include <cstdio>
    setup: |
      sh -e history.sh
      touch src/main.cc src/pch.h
    env:
      PATH: $HOME/bin:$PATH
    command: cmake --build build
    expect: pass
  object-depends-on-the-compiler:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(replayer CXX)
        if(CMAKE_BUILD_TYPE STREQUAL "Release")
          set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -flto")
        endif()
        add_executable(replayer src/main.cc src/Symbols.cc)
        set_source_files_properties(src/main.cc src/Symbols.cc PROPERTIES OBJECT_DEPENDS ${CMAKE_CXX_COMPILER})
    setup: |
      sh -e history.sh -G Ninja
      touch src/main.cc
      rm ~/bin/c++
      printf '#!/bin/sh\nexec g++-12 "$@"\n' > ~/bin/c++
      chmod +x ~/bin/c++
    env:
      PATH: $HOME/bin:$PATH
    command: cmake --build build
    expect: pass
  header-is-touched-behind-a-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(replayer CXX)
        if(CMAKE_BUILD_TYPE STREQUAL "Release")
          set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -flto")
        endif()
        add_executable(replayer src/main.cc src/Symbols.cc)
        add_custom_target(stamp COMMAND ${CMAKE_COMMAND} -E touch ${PROJECT_SOURCE_DIR}/src/symbols.h)
        add_library(util STATIC src/util.cc)
        target_compile_options(util PRIVATE -fno-lto)
        add_dependencies(util stamp)
        target_link_libraries(replayer util)
      src/util.cc: |
        int util() { return 0; }
    setup: |
      sh -e history.sh
      touch src/main.cc
    env:
      PATH: $HOME/bin:$PATH
    command: cmake --build build
    expect: pass
  ninja-log-is-gone:
    setup: |
      sh -e history.sh -G Ninja
      touch src/main.cc
      rm build/.ninja_log
    env:
      PATH: $HOME/bin:$PATH
    command: cmake --build build
    expect: pass
  configure-removes-the-objects:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(replayer CXX)
        if(CMAKE_BUILD_TYPE STREQUAL "Release")
          set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -flto")
        endif()
        add_executable(replayer src/main.cc src/Symbols.cc)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -dumpversion OUTPUT_VARIABLE now OUTPUT_STRIP_TRAILING_WHITESPACE)
        if(NOT now STREQUAL LAST_COMPILER)
          file(GLOB_RECURSE objects ${PROJECT_BINARY_DIR}/*.o)
          file(REMOVE ${objects} none)
        endif()
        set(LAST_COMPILER ${now} CACHE INTERNAL "")
    setup: |
      sh -e history.sh
      touch src/main.cc
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
