about: objcopy renames or weakens the second main before the link.
files:
  a.c: |
    int main(void) { return 0; }
  main.c: |
    int main(void) { return 0; }
cases:
  prefix-symbols:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_library(o OBJECT a.c)
        add_executable(app main.c $<TARGET_OBJECTS:o>)
        add_custom_command(TARGET app PRE_LINK COMMAND ${CMAKE_OBJCOPY} --prefix-symbols=tool_ $<TARGET_OBJECTS:o>)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  joined-short-option:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_library(o OBJECT a.c)
        add_executable(app main.c $<TARGET_OBJECTS:o>)
        add_custom_command(TARGET app PRE_LINK COMMAND ${CMAKE_OBJCOPY} -Wmain $<TARGET_OBJECTS:o>)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
