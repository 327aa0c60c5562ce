about: config.h is written to the build tree, which is not on the include path, so only an in-source build finds it. https://github.com/tarantool/nosqlbench/issues/16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(kvbench LANGUAGES C)
    include(CheckIncludeFile)
    check_include_file(unistd.h HAVE_UNISTD_H)
    configure_file("${PROJECT_SOURCE_DIR}/src/config.h.cmake" "${PROJECT_BINARY_DIR}/src/config.h")
    include_directories("${PROJECT_SOURCE_DIR}/src")
    add_subdirectory(src)
  src/config.h.cmake: |
    #cmakedefine HAVE_UNISTD_H 1
  src/CMakeLists.txt: |
    set(kb_sources kb_db.c)
    add_executable(kb ${kb_sources})
  src/kb_db.c: |
    #include "config.h"
    int main(void) { return 0; }
cases:
  out-of-source:
    command: cmake -S . -B build
    then: cmake --build build && build/src/kb
    expect: block
    symptom: 'config\.h: No such'
    names: config\.h
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(kvbench LANGUAGES C)
        include(CheckIncludeFile)
        check_include_file(unistd.h HAVE_UNISTD_H)
        configure_file("${PROJECT_SOURCE_DIR}/src/config.h.cmake" "${PROJECT_BINARY_DIR}/src/config.h")
        include_directories("${PROJECT_SOURCE_DIR}/src")
        include_directories("${PROJECT_BINARY_DIR}/src")
        add_subdirectory(src)
    command: cmake -S . -B build
    then: cmake --build build && build/src/kb
    expect: pass
  in-source:
    command: cmake .
    then: cmake --build . && src/kb
    expect: pass
