about: A CPATH folder is also a system folder, so gcc searches it at that later place, after the project's -isystem folder.
needs:
- debian
cases:
  also-in-c-include-path:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_include_directories(app SYSTEM PRIVATE new)
      main.c: |
        #include <v.h>
        int main(void){return V-2;}
      old/v.h: |
        #error "too old"
      new/v.h: |
        #define V 2
    env:
      CPATH: $PROJECT/old
      C_INCLUDE_PATH: $PROJECT/old
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  also-given-by-isystem-through-a-symlink:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_include_directories(app SYSTEM PRIVATE new)
        target_include_directories(app SYSTEM PRIVATE cur)
      main.c: |
        #include <v.h>
        int main(void){return V-2;}
      old/v.h: |
        #error "too old"
      new/v.h: |
        #define V 2
    setup: ln -s old cur
    env:
      CPATH: $PROJECT/old
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
