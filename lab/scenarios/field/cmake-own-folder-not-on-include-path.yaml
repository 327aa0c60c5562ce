about: One source includes a sibling header in angle brackets. Automake puts the source's folder on the include path, and
  the CMake build does not. https://github.com/fabiangreffrath/crispy-doom/issues/505
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(shooter LANGUAGES C)
    configure_file(cmake/config.h.in config.h)
    add_subdirectory(src)
  cmake/config.h.in: |
    #define PACKAGE "@PROJECT_NAME@"
  src/CMakeLists.txt: |
    add_subdirectory(game)
    add_executable(shooter main.c)
    target_link_libraries(shooter game)
  src/main.c: |
    int swirl(void);
    int main(void) { return swirl(); }
  src/types.h: |
    typedef int tic_t;
  src/game/CMakeLists.txt: |
    add_library(game STATIC state.c state.h swirl.c)
    target_include_directories(game PRIVATE "../" "${CMAKE_CURRENT_BINARY_DIR}/../../")
  src/game/state.h: |
    #include "config.h"
    #include "types.h"
    extern tic_t leveltime;
  src/game/state.c: |
    #include "state.h"
    tic_t leveltime;
  src/game/swirl.c: |
    #include <state.h>
    int swirl(void) { return leveltime; }
cases:
  angle-brackets:
    command: cmake -S . -B build
    then: cmake --build build && build/src/shooter
    expect: block
    symptom: 'state\.h: No such file'
    names: state\.h
  fixed:
    files:
      src/game/CMakeLists.txt: |
        add_library(game STATIC state.c state.h swirl.c)
        target_include_directories(game PRIVATE "." "../" "${CMAKE_CURRENT_BINARY_DIR}/../../")
    command: cmake -S . -B build
    then: cmake --build build && build/src/shooter
    expect: pass
  include-current-dir:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(shooter LANGUAGES C)
        set(CMAKE_INCLUDE_CURRENT_DIR ON)
        configure_file(cmake/config.h.in config.h)
        add_subdirectory(src)
    command: cmake -S . -B build
    then: cmake --build build && build/src/shooter
    expect: pass
