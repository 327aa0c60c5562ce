about: A game links ncurses by name. Where ncurses is split and libncurses.so is a plain link, as on Gentoo, cbreak lies in libtinfo,
  which is not on the link line. distro/lib stands for such a system; Debian has a linker script that adds it. https://github.com/gregstula/quick-snake/pull/2
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(worm CXX)
    add_executable(worm src/main.cpp)
    target_link_libraries(worm ncurses)
  src/main.cpp: |
    #include <ncurses.h>
    int main() {
      initscr();
      cbreak();
      keypad(stdscr, TRUE);
      return endwin();
    }
setup: |
  mkdir -p distro/lib
  cp -L /usr/lib/x86_64-linux-gnu/libncurses.so.6 distro/lib/
  ln -s libncurses.so.6 distro/lib/libncurses.so
cases:
  split-library:
    env:
      LDFLAGS: -L$PROJECT/distro/lib
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: DSO missing from command line
    names: (?i)tinfo|cbreak|keypad|stdscr
  tinfo-linked:
    env:
      LDFLAGS: -L$PROJECT/distro/lib
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(worm CXX)
        add_executable(worm src/main.cpp)
        target_link_libraries(worm ncurses tinfo)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  linker-script:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
