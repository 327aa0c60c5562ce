about: file(CREATE_LINK) takes a relative name from the current folder.
cases:
  in-the-sources:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        file(CREATE_LINK src proj SYMBOLIC)
        add_executable(app main.cpp)
      main.cpp: |
        #include "proj/a.h"
        int main(){return 0;}
      src/a.h: ''
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
