about: Two macros are given as one item. CMake quotes only a definition's value, but an option as a whole.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C)
    add_executable(app main.c)
    include(macros.cmake)
  main.c: |
    #if !defined FAST || LEVEL != 2
    #error LEVEL is not set
    #endif
    int main(void) { return 0; }
cases:
  as-a-definition: &healthy
    files:
      macros.cmake: target_compile_definitions(app PRIVATE "-DFAST -DLEVEL=2")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  behind-a-value:
    <<: *healthy
    files:
      macros.cmake: target_compile_definitions(app PRIVATE "-DFAST=1 -DLEVEL=2")
    expect: block
    symptom: LEVEL is not set
    names: LEVEL is not set
