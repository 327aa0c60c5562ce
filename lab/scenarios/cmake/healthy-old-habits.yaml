about: Ways of writing that old projects have, and that CMake still builds.
files:
  a.c: |
    #include "table.h"
    int main(void) { return SIZE; }
  table.in: |
    #define SIZE 0
cases:
  project-only-in-a-comment:
    files:
      CMakeLists.txt: |
        # The project (a small one) has one program.
        cmake_minimum_required(VERSION 3.5)
        add_executable(b b.cxx)
      b.cxx: |
        int main() {}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  header-made-through-object-depends:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(app C)
        add_custom_command(OUTPUT ${CMAKE_SOURCE_DIR}/table.h COMMAND cp table.in table.h WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
        add_executable(a a.c)
        set_source_files_properties(a.c PROPERTIES OBJECT_DEPENDS ${CMAKE_SOURCE_DIR}/table.h)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  header-made-through-its-main-dependency:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(app C)
        add_custom_command(OUTPUT table.h COMMAND cp ${CMAKE_SOURCE_DIR}/table.in table.h MAIN_DEPENDENCY ${CMAKE_SOURCE_DIR}/table.in)
        add_executable(a a.c table.in)
        target_include_directories(a PRIVATE ${CMAKE_BINARY_DIR})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  header-among-sources-that-a-command-prints:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(app C)
        add_custom_command(OUTPUT ${CMAKE_SOURCE_DIR}/table.h COMMAND cp table.in table.h WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
        execute_process(COMMAND echo table.h OUTPUT_VARIABLE headers OUTPUT_STRIP_TRAILING_WHITESPACE)
        add_executable(a a.c ${CMAKE_SOURCE_DIR}/${headers})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  header-that-nothing-asks-for:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(app C)
        add_custom_command(OUTPUT ${CMAKE_SOURCE_DIR}/table.h COMMAND cp table.in table.h WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
        add_executable(a a.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'table.h: No such file'
    names: table.h
