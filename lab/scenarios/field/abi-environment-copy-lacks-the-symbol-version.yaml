about: >
  A line editing library is found in an active Python environment, which puts that folder on the run
  path. It also holds a copy of an identifier library without symbol versions, and the linker takes
  that copy for a distribution library that asks for IDENT_1.0.
  https://github.com/gnudatalanguage/gdl/issues/1220
needs: []
setup: |
  set -e
  t=$(mktemp -d); d=$PROJECT/distro; mkdir -p $d/lib $d/include
  echo 'int ident_make(void) { return 7; }' > $t/ident.c
  echo 'int ident_make(void); int session_open(void) { return ident_make(); }' > $t/session.c
  echo 'int edit_line(void) { return 1; }' > $t/edit.c
  echo 'IDENT_1.0 { global: ident_*; local: *; };' > $t/ident.map
  so() { out=$1; shift; gcc -shared -fPIC -Wl,-soname,$(basename $out) -o $out "$@"; ln -s $(basename $out) ${out%.*}; }
  so $d/lib/libident.so.1 $t/ident.c -Wl,--version-script=$t/ident.map
  so $d/lib/libsession.so.6 $t/session.c -L$d/lib -lident
  so $d/lib/liblinedit.so.8 $t/edit.c
  echo 'int session_open(void);' > $d/include/session.h
  for e in base fresh; do mkdir -p $PROJECT/envs/$e/lib; so $PROJECT/envs/$e/lib/liblinedit.so.8 $t/edit.c; done
  so $PROJECT/envs/base/lib/libident.so.1 $t/ident.c
  so $PROJECT/envs/fresh/lib/libident.so.1 $t/ident.c -Wl,--version-script=$t/ident.map
  rm -r $t
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(arraylang C)
    option(LINEDIT "Edit lines at the prompt" ON)
    option(SESSION "Talk to the desktop session" ON)
    include(cmake/Need.cmake)
    if(LINEDIT)
      need_library(linedit)
    endif()
    if(SESSION)
      need_library(session)
      find_path(SESSION_INCLUDE_DIR session.h)
      include_directories(${SESSION_INCLUDE_DIR})
    endif()
    add_subdirectory(src)
  cmake/Need.cmake: |
    macro(need_library name)
      find_library(${name}_LIBRARY ${name})
      if(NOT ${name}_LIBRARY)
        message(FATAL_ERROR "lib${name} is required")
      endif()
      list(APPEND LIBRARIES ${${name}_LIBRARY})
    endmacro()
  src/CMakeLists.txt: |
    add_executable(arraylang main.c)
    target_link_libraries(arraylang ${LIBRARIES})
  src/main.c: |
    #include <session.h>
    int edit_line(void);
    int main(void) { return edit_line() + session_open() != 8; }
cases:
  environment-active:
    env: {CMAKE_PREFIX_PATH: "$PROJECT/envs/base:$PROJECT/distro", LD_LIBRARY_PATH: $PROJECT/distro/lib}
    command: cmake -S . -B build
    then: &run cmake --build build && build/src/arraylang
    expect: block
    symptom: undefined reference to .ident_make@IDENT_1\.0
    names: (?i)IDENT_1\.0|libident|symbol version
  environment-left:
    env: {CMAKE_PREFIX_PATH: $PROJECT/distro, LD_LIBRARY_PATH: $PROJECT/distro/lib}
    command: cmake -S . -B build
    then: *run
    expect: pass
  environment-copy-has-the-version:
    env: {CMAKE_PREFIX_PATH: "$PROJECT/envs/fresh:$PROJECT/distro", LD_LIBRARY_PATH: $PROJECT/distro/lib}
    command: cmake -S . -B build
    then: *run
    expect: pass
