about: The build folder is on the include path, and a custom target that the build does not run may or may not write a header
  there.
files:
  main.c: |
    #include "tables.h"
    int main(void) { return 0; }
  tidy.sh: |
    true
  generate.sh: |
    touch "$(echo tables).h"
cases:
  formatter:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_include_directories(app PRIVATE ${CMAKE_BINARY_DIR})
        add_custom_target(format COMMAND sh ${CMAKE_SOURCE_DIR}/tidy.sh)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'tables.h: No such file'
    names: tables.h
  generator-run-by-hand:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_include_directories(app PRIVATE ${CMAKE_BINARY_DIR})
        add_custom_target(generate COMMAND sh ${CMAKE_SOURCE_DIR}/generate.sh)
    command: cmake -S . -B build
    then: cmake --build build --target generate && cmake --build build
    expect: pass
  named-like-a-chore-and-needed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_include_directories(app PRIVATE ${CMAKE_BINARY_DIR})
        add_custom_target(tables-format COMMAND sh ${CMAKE_SOURCE_DIR}/generate.sh)
        add_dependencies(app tables-format)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
