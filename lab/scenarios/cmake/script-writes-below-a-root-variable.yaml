about: A script finds the top of the sources in a shell variable, and writes a header to $ROOT/include.
needs:
- debian
files:
  include/api.h: |2+

cases:
  while-building:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_custom_target(gen COMMAND ${CMAKE_SOURCE_DIR}/tools/stamp.sh VERBATIM)
        add_executable(app main.cpp)
        add_dependencies(app gen)
        target_include_directories(app PRIVATE include)
      main.cpp: |
        #include "version.h"
        int main() { return VERSION; }
      tools/stamp.sh: |
        #!/bin/sh
        ROOT=$(cd "$(dirname "$0")/.." && pwd)
        echo "#define VERSION 0" > "$ROOT/include/version.h"
    setup: chmod +x tools/stamp.sh
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  while-configuring:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/tools/stamp.sh OUTPUT_VARIABLE log)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE include)
      main.cpp: |
        #include "version.h"
        int main() { return 0; }
      tools/stamp.sh: |
        ROOT=$(cd "$(dirname "$0")/.." && pwd)
        echo "#define VERSION 0" > "$ROOT/include/version.h"
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
