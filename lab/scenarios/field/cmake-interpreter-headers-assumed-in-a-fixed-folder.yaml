about: >
  The wrapper includes an interpreter's header from a fixed folder and nothing checks that it is there.
  On this machine the header is installed elsewhere. https://github.com/leetmaa/KMCLib/issues/21
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(lattice CXX)
    include_directories(src)
    add_subdirectory(src)
    add_subdirectory(wrap)
  src/CMakeLists.txt: |
    file(GLOB CORE_SOURCES *.cpp)
    add_library(core STATIC ${CORE_SOURCES})
    set_target_properties(core PROPERTIES POSITION_INDEPENDENT_CODE ON)
  src/sites.h: |
    int site_count();
  src/sites.cpp: |
    #include "sites.h"
    int site_count() { return 8; }
  wrap/CMakeLists.txt: |
    if(APPLE)
      set(SCRIPT_HEADERS /opt/local/include/quill2.7 CACHE PATH "Interpreter headers")
    else()
      set(SCRIPT_HEADERS /usr/include/quill2.7 CACHE PATH "Interpreter headers")
    endif()
    include_directories(${SCRIPT_HEADERS})
    add_library(backend MODULE backend.cpp)
    target_link_libraries(backend core)
  wrap/backend.cpp: |
    #include <Quill.h>
    #include "sites.h"
    extern "C" QuillInt backend_sites() { return site_count(); }
setup: |
  mkdir -p $HOME/opt/quill/include/quill2.7
  echo 'typedef long QuillInt;' > $HOME/opt/quill/include/quill2.7/Quill.h
cases:
  header-absent:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: "Quill.h: No such file"
    names: (?i)quill|SCRIPT_HEADERS
  fixed:
    command: cmake -S . -B build -DSCRIPT_HEADERS=$HOME/opt/quill/include/quill2.7
    then: cmake --build build
    expect: pass
  header-on-the-compilers-path:
    env: {CPLUS_INCLUDE_PATH: $HOME/opt/quill/include/quill2.7}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
