about: >
  Configuring checks nothing that a source needs: a header that is nowhere, a macro that an #error
  insists on, or a newer standard than the one that is set.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(notes CXX)
    set(CMAKE_CXX_STANDARD 17 CACHE STRING "C++ standard")
    set(NOTES_STORE "FILES" CACHE STRING "FILES or DATABASE")
    add_executable(notes main.cc)
    target_include_directories(notes PRIVATE include)
    target_compile_definitions(notes PRIVATE NOTES_${NOTES_STORE})
  include/store.h: |
    #pragma once
    #include <cstdio>
    #if defined(NOTES_DATABASE)
    #include <tinystore/db.h>
    #elif !defined(NOTES_FILES)
    #error "choose a store"
    #endif
    #ifndef BUFSIZ
    #include <compat/bufsiz.h>
    #endif
  main.cc: |
    #include <optional>
    #include "store.h"
    int main() { return std::optional<int>{}.value_or(0); }
cases:
  header-is-nowhere: &broken
    command: cmake -S . -B build -DNOTES_STORE=DATABASE
    then: cmake --build build
    expect: block
    symptom: 'tinystore/db\.h: No such file'
    names: tinystore/db\.h
  error-directive:
    <<: *broken
    command: cmake -S . -B build -DNOTES_STORE=files
    symptom: '#error "choose a store"'
    names: choose a store
  own-code-needs-cxx17:
    <<: *broken
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=14
    symptom: optional. is not a member of .std
    names: C\+\+17
  fixed: &healthy
    setup: mkdir -p ~/store/tinystore && touch ~/store/tinystore/db.h
    command: cmake -S . -B build -DNOTES_STORE=DATABASE -DCMAKE_CXX_FLAGS=-I$HOME/store
    then: cmake --build build && build/notes
    expect: pass
  a-system-header-defines-the-macro:
    <<: *healthy
    command: cmake -S . -B build
  header-is-generated:
    <<: *healthy
    setup: |
      cat >> CMakeLists.txt <<'END'
      file(WRITE ${PROJECT_BINARY_DIR}/made/tinystore/db.h "")
      target_include_directories(notes PRIVATE ${PROJECT_BINARY_DIR}/made)
      END
    command: cmake -S . -B build -DNOTES_STORE=DATABASE
