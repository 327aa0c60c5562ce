about: An installed package's include directories were exported joined by spaces, so CMake reads them as one path that does
  not exist. https://github.com/robotology-legacy/codyco-superbuild/issues/4
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(robotCommons CXX)
    find_package(DynTree REQUIRED)
    add_library(commons src/commons.cpp)
    target_link_libraries(commons DynTree::dyntree)
  src/commons.cpp: |
    #include <dyntree.h>
    int joints() { return DOF; }
  prefix/include/dyntree.h: |
    #include <smallxml.h>
    #define DOF 6
  prefix/opt/xml/include/smallxml.h: |
    #pragma once
  prefix/lib/cmake/DynTree/DynTreeConfig.cmake: |
    get_filename_component(_p "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    set(DynTree_INCLUDE_DIRS ${_p}/include ${_p}/opt/xml/include)
    add_library(DynTree::dyntree INTERFACE IMPORTED)
    set_target_properties(DynTree::dyntree PROPERTIES
      INTERFACE_INCLUDE_DIRECTORIES "${_p}/include ${_p}/opt/xml/include")
cases:
  spaces:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build
    expect: block
    symptom: includes non-existent path
    names: (?i)INTERFACE_INCLUDE_DIRECTORIES|non-?existent|not exist|DynTree::dyntree
  semicolons:
    files:
      prefix/lib/cmake/DynTree/DynTreeConfig.cmake: |
        get_filename_component(_p "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
        set(DynTree_INCLUDE_DIRS ${_p}/include ${_p}/opt/xml/include)
        add_library(DynTree::dyntree INTERFACE IMPORTED)
        set_target_properties(DynTree::dyntree PROPERTIES
          INTERFACE_INCLUDE_DIRECTORIES "${_p}/include;${_p}/opt/xml/include")
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build
    expect: pass
  broken-target-unused:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(robotCommons CXX)
        find_package(DynTree REQUIRED)
        add_library(commons src/commons.cpp)
        target_include_directories(commons PRIVATE ${DynTree_INCLUDE_DIRS})
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build
    expect: pass
