about: set(CMAKE_CXX_FLAGS) is given two arguments. When the packager's CXXFLAGS make the first one non-empty, a semicolon
  lands in the compile command. https://github.com/ros/resource_retriever/pull/6
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(retriever LANGUAGES CXX)
    if(NOT WIN32)
      set(CMAKE_CXX_FLAGS ${CMAKE_CXX_FLAGS} "-std=c++11")
    endif()
    include_directories(include)
    add_library(${PROJECT_NAME} SHARED src/retriever.cpp)
  include/retriever.h: |
    int get();
  src/retriever.cpp: |
    #include "retriever.h"
    int get() { return 0; }
cases:
  build-farm:
    env:
      CXXFLAGS: -g -O2 -fstack-protector-strong
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: no input files
    names: semicolon|;-std|CMAKE_CXX_FLAGS
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(retriever LANGUAGES CXX)
        if(NOT WIN32)
          set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++11")
        endif()
        include_directories(include)
        add_library(${PROJECT_NAME} SHARED src/retriever.cpp)
    env:
      CXXFLAGS: -g -O2 -fstack-protector-strong
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  no-flags-in-environment:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
