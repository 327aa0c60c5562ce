about: Code that is fetched while configuring defines the macro, through a helper or on a target of the project.
files:
  main.c: |
    #include <stdio.h>
    int main(void) { printf("%d\n", MAX_USERS); return 0; }
cases:
  helper:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        if(SMALL_BUILD)
        add_definitions(-DMAX_USERS=1)
        endif()
        include(FetchContent)
        FetchContent_Declare(limits URL ${CMAKE_SOURCE_DIR}/limits.tar)
        FetchContent_MakeAvailable(limits)
        limits_apply()
        add_executable(app main.c)
      limits/CMakeLists.txt: |
        macro(limits_apply)
        add_definitions(-DMAX_USERS=2)
        endmacro()
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    setup: tar cf limits.tar limits
  options-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        if(SMALL_BUILD)
        add_definitions(-DMAX_USERS=1)
        endif()
        add_library(opts INTERFACE)
        include(FetchContent)
        FetchContent_Declare(limits URL ${CMAKE_SOURCE_DIR}/limits.tar)
        FetchContent_MakeAvailable(limits)
        add_executable(app main.c)
        target_link_libraries(app opts)
      limits/CMakeLists.txt: |
        target_compile_definitions(opts INTERFACE MAX_USERS=2)
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    setup: tar cf limits.tar limits
