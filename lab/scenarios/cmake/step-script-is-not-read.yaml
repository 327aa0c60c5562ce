about: A step's script writes a header into the sources.
cases:
  no-suffix:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE include)
        add_custom_target(t COMMAND ${CMAKE_SOURCE_DIR}/tools/mkversion)
        add_dependencies(app t)
      include/x.h: ''
      main.cpp: |
        #include "version.h"
        int main(){return 0;}
      tools/mkversion: |
        #!/bin/sh
        echo "#define V 1" > "$(dirname "$0")/../include/version.h"
    setup: chmod +x tools/mkversion
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  behind-cmake-E-env:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE include)
        add_custom_target(t COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C sh ${CMAKE_SOURCE_DIR}/tools/v.sh)
        add_dependencies(app t)
      include/x.h: ''
      main.cpp: |
        #include "version.h"
        int main(){return 0;}
      tools/v.sh: |
        echo "#define V 1" > "$(dirname "$0")/../include/version.h"
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
