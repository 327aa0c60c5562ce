about: The compiler looks for a forced header in its working folder first.
needs: []
files:
  src/main.cpp: |
    int main() { return LEVEL; }
  conf/level.h: |
    #define LEVEL 0
cases:
  outside-the-build-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(demo src/main.cpp)
        target_compile_options(demo PRIVATE "SHELL:-include conf/level.h")
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No such file
    names: conf/level.h
  full-path:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(demo src/main.cpp)
        target_compile_options(demo PRIVATE "SHELL:-include ${CMAKE_SOURCE_DIR}/conf/level.h")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  up-after-a-dot:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(demo src/main.cpp)
        target_compile_options(demo PRIVATE "SHELL:-include ./../conf/level.h")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  up-through-a-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(demo src/main.cpp)
        target_compile_options(demo PRIVATE "SHELL:-include CMakeFiles/../../conf/level.h")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  built-in-the-source-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(demo src/main.cpp)
        target_compile_options(demo PRIVATE "SHELL:-include conf/level.h")
    command: cmake -S . -B .
    then: cmake --build .
    expect: pass
  built-in-a-subfolder-of-the-source:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_subdirectory(tool)
      tool/CMakeLists.txt: |
        add_executable(demo src/main.cpp)
        target_compile_options(demo PRIVATE "SHELL:-include own/level.h")
      tool/own/level.h: |
        #define LEVEL 0
      tool/src/main.cpp: |
        int main() { return LEVEL; }
    command: cmake -S . -B .
    then: cmake --build .
    expect: pass
