about: The target with the definition is injected by INTERFACE_LINK_LIBRARIES_DIRECT.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C)
    if(SMALL_BUILD)
    add_definitions(-DMAX_USERS=1)
    endif()
    add_library(i INTERFACE)
    add_library(j INTERFACE)
    target_compile_definitions(j INTERFACE MAX_USERS=2)
    set_property(TARGET i PROPERTY INTERFACE_LINK_LIBRARIES_DIRECT j)
    add_executable(app main.c)
    target_link_libraries(app i)
  main.c: |
    #include <stdio.h>
    int main(void) { printf("%d\n", MAX_USERS); return 0; }
cases:
  injected:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
