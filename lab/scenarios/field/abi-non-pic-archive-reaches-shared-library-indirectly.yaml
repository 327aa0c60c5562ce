about: A prebuilt archive without PIC is a private dependency of a static helper, and so ends up in a shared library.
  Turning on PIC in the project does not help. https://github.com/alicevision/AliceVision/issues/1062
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(photo LANGUAGES C)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    option(BUILD_SHARED_LIBS "" ON)
    find_library(FLAGS_LIBRARY flags REQUIRED)
    add_library(options STATIC options.c)
    target_link_libraries(options PRIVATE ${FLAGS_LIBRARY})
    add_library(core core.c)
    target_link_libraries(core PRIVATE options)
    add_executable(app main.c)
    target_link_libraries(app PRIVATE core)
  main.c: |
    int answer(void);
    int main(void) { return answer() - 42; }
  core.c: |
    int options(void);
    int answer(void) { return options(); }
  options.c: |
    int parse_flags(void);
    int options(void) { return parse_flags(); }
  flags.c: |
    #include <stdio.h>
    int parse_flags(void) { fflush(stderr); return 42; }
cases:
  shared:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    setup: |
      mkdir -p opt/lib
      gcc -fPIE -O2 -c flags.c
      ar rcs opt/lib/libflags.a flags.o
    then: cmake --build build && build/app
    expect: block
    symptom: recompile with -fPIC
    names: PIC
  archive-rebuilt:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    setup: |
      mkdir -p opt/lib
      gcc -fPIC -O2 -c flags.c
      ar rcs opt/lib/libflags.a flags.o
    then: cmake --build build && build/app
    expect: pass
  all-static:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt -DBUILD_SHARED_LIBS=OFF
    setup: |
      mkdir -p opt/lib
      gcc -fPIE -O2 -c flags.c
      ar rcs opt/lib/libflags.a flags.o
    then: cmake --build build && build/app
    expect: pass
