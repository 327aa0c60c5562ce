about: A file or a flag would break a standard header, but something makes up for it.
needs:
- debian
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.18)
    project(demo C CXX)
    add_executable(app main.cpp)
    target_include_directories(app PRIVATE inc)
    target_compile_options(app PRIVATE -idirafter${CMAKE_SOURCE_DIR}/inc)

cases:
  folder-searched-last:
    files:
      main.cpp: |
        #include <ctime>
        int main() { return 0; }
      inc/time.h: |
        int a;
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  file-removed-while-configuring:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE inc)
        file(REMOVE inc/time.h)
      main.cpp: |
        #include <ctime>
        int main() { return 0; }
      inc/time.h: |
        int a;
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  warning-turned-off-for-clang:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -Werror -D_BSD_SOURCE "-Wno-#warnings")

      main.c: |
        #include <stdio.h>
        int main() { return 0; }
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14
    then: cmake --build build
    expect: pass
    may_warn: true
