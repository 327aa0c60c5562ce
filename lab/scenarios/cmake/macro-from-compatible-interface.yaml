about: The definition depends on a property that a dependency hands over by COMPATIBLE_INTERFACE_STRING.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C CXX)
    if(SMALL_BUILD)
    add_definitions(-DMAX_USERS=1)
    endif()
    add_library(l INTERFACE)
    set_property(TARGET l PROPERTY INTERFACE_USERS 2)
    set_property(TARGET l PROPERTY COMPATIBLE_INTERFACE_STRING USERS)
    add_executable(app main.c)
    target_link_libraries(app l)
    target_compile_definitions(app PRIVATE $<$<BOOL:$<TARGET_PROPERTY:USERS>>:MAX_USERS=2>)
  main.c: |
    #include <stdio.h>
    int main(void) { printf("%d\n", MAX_USERS); return 0; }
cases:
  handed-over:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
