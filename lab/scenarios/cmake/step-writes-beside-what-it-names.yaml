about: A step writes beside the file or folder that it is given, as cargo, bison -d and a sub-make do.
cases:
  cargo-stand-in:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/rust/target/release/libr.a)
        add_custom_target(t COMMAND cargo build --offline --release --manifest-path ${CMAKE_SOURCE_DIR}/rust/Cargo.toml)
        add_dependencies(app t)
      main.cpp: |
        int main(){return 0;}
      rust/Cargo.toml: ''
    setup: mkdir ../bin; printf '#!/bin/sh\nd=$(dirname "$5")/target/release; mkdir -p $d; ar rc $d/libr.a\n' > ../bin/cargo; chmod
      +x ../bin/cargo
    env:
      PATH: $PROJECT/../bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  make-f:
    files:
      third/Makefile: "here := $(dir $(lastword $(MAKEFILE_LIST)))\nall:\n\tmkdir -p $(here)out; ar rc $(here)out/libt.a\n"
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/third/out/libt.a)
        add_custom_target(t COMMAND make -f ${CMAKE_SOURCE_DIR}/third/Makefile)
        add_dependencies(app t)
      main.cpp: |
        int main(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  header-beside-the-output:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_custom_command(OUTPUT ${CMAKE_SOURCE_DIR}/src/parse.c COMMAND sh ${CMAKE_SOURCE_DIR}/g.sh ${CMAKE_SOURCE_DIR}/src/parse.y)
        add_executable(app src/m.c src/parse.c)
      g.sh: |
        touch "${1%.y}.c" "${1%.y}.h"
      src/m.c: |
        #include "parse.h"
        int main(){return 0;}
      src/parse.y: ''
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  make-in-src-writes-lib:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/third/lib/libt.a)
        add_custom_target(t COMMAND make WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}/third/src)
        add_dependencies(app t)
      main.cpp: |
        int main(){return 0;}
      third/src/Makefile: "all:\n\tmkdir -p ../lib; ar rc ../lib/libt.a\n"
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  external-project-relative-prefix:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        include(ExternalProject)
        ExternalProject_Add(t SOURCE_DIR ${CMAKE_SOURCE_DIR}/third CONFIGURE_COMMAND "" BUILD_IN_SOURCE 1 BUILD_COMMAND "" INSTALL_COMMAND make PREFIX=../deps)
        add_executable(app main.cpp)
        add_dependencies(app t)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/deps/libt.a)
      main.cpp: |
        int main(){return 0;}
      third/Makefile: "all:\n\tmkdir -p $(PREFIX); ar rc $(PREFIX)/libt.a\n"
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
