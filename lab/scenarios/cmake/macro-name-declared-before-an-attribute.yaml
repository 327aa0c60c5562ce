about: The source declares the name itself, followed by a lower-case macro for an attribute.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C)
    if(SMALL_BUILD)
    add_definitions(-DMAX_USERS=1)
    endif()
    add_executable(app main.c)
  main.c: |
    #define unused __attribute__((unused))
    typedef int count;
    static const count MAX_USERS unused = 0;
    int main(void){ return MAX_USERS;}
cases:
  declared:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
