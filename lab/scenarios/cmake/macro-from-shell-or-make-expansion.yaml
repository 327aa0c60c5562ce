about: A flag is a command in backticks or a make variable, which expands to the definition during the build.
files:
  main.c: |
    #include <stdio.h>
    int main(void) { printf("%d\n", MAX_USERS); return 0; }
cases:
  backticks:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        if(SMALL_BUILD)
        add_definitions(-DMAX_USERS=1)
        endif()
        add_executable(app main.c)
        set_target_properties(app PROPERTIES COMPILE_FLAGS "`cat ${CMAKE_SOURCE_DIR}/flags.txt`")
      flags.txt: |
        -DMAX_USERS=2
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  pkg-config:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        if(SMALL_BUILD)
        add_definitions(-DMAX_USERS=1)
        endif()
        set(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} `pkg-config --cflags lim`")
        add_executable(app main.c)
      lim.pc: |
        Name: l
        Description: l
        Version: 1
        Cflags: -DMAX_USERS=2
    command: cmake -S . -B build -G Ninja
    then: cmake --build build && build/app
    expect: pass
    env:
      PKG_CONFIG_PATH: $PROJECT
  make-variable:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        if(SMALL_BUILD)
        add_definitions(-DMAX_USERS=1)
        endif()
        add_definitions("$(EXTRA)")
        add_executable(app main.c)
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    env:
      EXTRA: -DMAX_USERS=2
