about: The project links only the curses archive, while this system keeps the terminal functions in a separate tinfo library.
  After https://github.com/python-cmake-buildsystem/python-cmake-buildsystem/issues/237
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES C)
    find_library(screen NAMES libncurses.a REQUIRED)
    add_executable(console console.c)
    target_link_libraries(console ${screen})
  console.c: |
    #include <curses.h>
    int main(void) { initscr(); halfdelay(2); return endwin(); }
cases:
  curses-alone:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .*halfdelay
    names: tinfo|halfdelay|curses
  with-tinfo:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(sample LANGUAGES C)
        find_library(curses NAMES libncurses.a REQUIRED)
        find_library(terminfo NAMES libtinfo.a REQUIRED)
        set(screen ${curses} ${terminfo})
        add_executable(console console.c)
        target_link_libraries(console ${screen})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  shared-name-is-a-script-that-adds-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(sample LANGUAGES C)
        find_library(screen NAMES ncurses REQUIRED)
        add_executable(console console.c)
        target_link_libraries(console ${screen})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
