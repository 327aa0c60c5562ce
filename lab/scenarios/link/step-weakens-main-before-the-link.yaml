about: A test reuses a program's object, and objcopy weakens its main before the link.
cases:
  pre-link:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_library(prog OBJECT prog.c)
        add_executable(app main.c $<TARGET_OBJECTS:prog>)
        add_custom_command(TARGET app PRE_LINK COMMAND ${CMAKE_OBJCOPY} --weaken-symbol=main $<TARGET_OBJECTS:prog>)
      prog.c: |
        int add(int a, int b) { return a + b; }
        int main(void) { return 1; }
      main.c: |
        int add(int, int);
        int main(void) { return add(1, 1) - 2; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
