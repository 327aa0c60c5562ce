about: The name stands in brackets that the compiler never evaluates.
files: {}
cases:
  second-call:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        if(SMALL_BUILD)
        add_definitions(-DMAX_USERS=1)
        endif()
        add_executable(app main.c)
      main.c: |
        #define DROP(...)
        #define LOG(level) DROP
        int main(void){ LOG(1)("x", 1 + MAX_USERS); return 0;}
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  unknown-attribute:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        if(SMALL_BUILD)
        add_definitions(-DMAX_USERS=1)
        endif()
        add_executable(app main.cpp)
      main.c: |
        #include <stdio.h>
        int main(void) { printf("%d\n", MAX_USERS); return 0; }
      main.cpp: |
        int main() { [[vendor::limit(MAX_USERS)]] int x = 0; return x; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
