about: A find_program result that is NOTFOUND runs behind cmake -E env, for a header that an interface library depends on.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(demo CXX)
    find_program(FLATC NAMES flatc-schema flatc23)
    add_custom_command(OUTPUT schema.h COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C ${FLATC} schema.h)
    add_custom_target(schema_gen DEPENDS schema.h)
    add_library(schema INTERFACE)
    add_dependencies(schema schema_gen)
    add_executable(app main.cc)
    target_link_libraries(app PRIVATE schema)
  main.cc: |
    int main() { return 0; }
cases:
  missing:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No such file or directory
    names: (?i)flatc
  given:
    command: cmake -S . -B build -DFLATC=/usr/bin/touch
    then: cmake --build build
    expect: pass
  consumer-does-not-link:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(demo CXX)
        find_program(FLATC NAMES flatc-schema flatc23)
        add_custom_command(OUTPUT schema.h COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C ${FLATC} schema.h)
        add_custom_target(schema_gen DEPENDS schema.h)
        add_library(schema INTERFACE)
        add_dependencies(schema schema_gen)
        add_executable(app main.cc)
        add_executable(dump EXCLUDE_FROM_ALL main.cc)
        target_link_libraries(dump PRIVATE schema)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
