about: A configured folder does not read a toolchain file that is named later.
cases:
  absent:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
      inc/a.h: ''
      main.cpp: |
        #include <a.h>
        int main(){return 0;}
      t.cmake: |
        include_directories(${CMAKE_CURRENT_LIST_DIR}/inc)
    setup: cmake -S . -B build --toolchain t.cmake
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=old.cmake
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
