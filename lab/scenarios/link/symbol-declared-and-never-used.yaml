about: An archive declares a symbol in assembly. The link needs it only if some code refers to it.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_executable(app main.c)
    target_link_libraries(app ${CMAKE_SOURCE_DIR}/lib/libvalue.a)
  main.c: |
    int value(void);
    int main(void) { return value(); }
setup: |
  mkdir lib && gcc -c value.c && ar rcs lib/libvalue.a value.o
cases:
  used:
    files:
      value.c: |
        int absent_helper(void);
        int value(void) { return absent_helper(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .absent_helper
    names: absent_helper
  only-declared:
    files:
      value.c: |
        __asm__(".globl absent_helper");
        int value(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
