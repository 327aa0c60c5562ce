about: An old C project defines a variable in a header and relies on common symbols, which gcc stopped emitting by default
  in version 10. After https://github.com/hackndev/0verkill/issues/7
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES C)
    add_executable(arena server.c items.c)
  state.h: |
    int item_count;
    void add_item(void);
  items.c: |
    #include "state.h"
    void add_item(void) { ++item_count; }
  server.c: |
    #include "state.h"
    int main(void) { add_item(); return item_count - 1; }
cases:
  default-flags:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: multiple definition of .item_count
    names: common|item_count|multiple def
  common-asked-for:
    env:
      CFLAGS: -fcommon
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  declared-extern:
    files:
      state.h: |
        extern int item_count;
        void add_item(void);
      items.c: |
        #include "state.h"
        int item_count;
        void add_item(void) { ++item_count; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
