about: A medical viewer needs Cairo but does not insist on it when configuring, so on a minimal system the first file fails.
  https://github.com/gerddie/ginkgocadx/issues/22
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(viewer CXX)
    find_package(PkgConfig)
    pkg_check_modules(CAIRO cairo)
    include_directories(${CAIRO_INCLUDE_DIRS})
    add_subdirectory(core)
  core/CMakeLists.txt: |
    add_library(ViewerCore STATIC api/context.cpp)
  core/api/context.cpp: |
    #include <cstddef>
    #include <cairo/cairo.h>
    cairo_t *current() { return NULL; }
cases:
  not-installed:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'cairo/cairo.h: No such file'
    names: (?i)cairo
  installed:
    env:
      PKG_CONFIG_PATH: $HOME/cairo/lib/pkgconfig
    setup: |
      mkdir -p ~/cairo/include/cairo ~/cairo/lib/pkgconfig
      echo 'typedef struct _cairo cairo_t;' > ~/cairo/include/cairo/cairo.h
      printf 'Name: cairo\nDescription: stand-in\nVersion: 1.16.0\nCflags: -I%s/cairo/include\n' ~ > ~/cairo/lib/pkgconfig/cairo.pc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  really-optional:
    files:
      core/api/context.cpp: |
        #ifdef HAVE_CAIRO
        #include <cairo/cairo.h>
        #endif
        void *current() { return 0; }
      core/CMakeLists.txt: |
        add_library(ViewerCore STATIC api/context.cpp)
        if(CAIRO_FOUND)
          target_compile_definitions(ViewerCore PRIVATE HAVE_CAIRO)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
