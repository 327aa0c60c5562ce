about: A shared library links a dependency that was installed only as an archive, compiled without PIC. https://github.com/flexible-collision-library/fcl/issues/226
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(bump C CXX)
    option(BUMP_STATIC_LIBRARY "Build an archive" OFF)
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
      pkg_check_modules(PC_HULL QUIET hull)
    endif()
    find_path(HULL_INCLUDE_DIR hull/hull.h HINTS ${PC_HULL_INCLUDE_DIRS})
    find_library(HULL_LIBRARY hull HINTS ${PC_HULL_LIBRARY_DIRS})
    if(NOT HULL_INCLUDE_DIR OR NOT HULL_LIBRARY)
      message(FATAL_ERROR "bump needs libhull")
    endif()
    add_subdirectory(src)
  src/CMakeLists.txt: |
    file(GLOB_RECURSE BUMP_SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/*.cpp)
    if(BUMP_STATIC_LIBRARY)
      add_library(${PROJECT_NAME} STATIC ${BUMP_SOURCES})
    else()
      add_library(${PROJECT_NAME} SHARED ${BUMP_SOURCES})
    endif()
    target_include_directories(${PROJECT_NAME} PUBLIC ${HULL_INCLUDE_DIR})
    target_link_libraries(${PROJECT_NAME} PUBLIC ${HULL_LIBRARY})
  src/narrow/touch.cpp: |
    #include <hull/hull.h>
    bool touches(int i) { return hull_label(i)[0] == 0; }
setup: |
  mkdir -p ~/local/{lib,include/hull} && cd ~/local
  echo 'extern "C" const char *hull_label(int);' > include/hull/hull.h
  echo 'const char *hull_label(int i) { return i ? "apart" : ""; }' > ~/hull.c
  echo 'int hull_dot(int a, int b) { return a * b; }' > ~/vec.c
  gcc -fno-pic -c ~/hull.c -o ~/hull.o && gcc -fno-pic -c ~/vec.c -o ~/vec.o
  ar rcs lib/libhull.a ~/hull.o ~/vec.o
cases:
  as-reported:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build && true
    expect: block
    symptom: recompile with -fPIC
    names: PIC|position.independent
  fixed:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build && true
    setup: |
      gcc -fPIC -c ~/hull.c -o ~/hull.o && ar rcs ~/local/lib/libhull.a ~/hull.o
    expect: pass
  near-miss:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build && true
    setup: |
      gcc -fPIC -shared ~/hull.c ~/vec.c -o ~/local/lib/libhull.so
    expect: pass
