about: The platform module picks a standard library by operating system, with a switch that this GCC lacks. After https://github.com/numenta/nupic-legacy/issues/669
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(cortex CXX)
    include(cmake/Platform.cmake)
    add_subdirectory(engine)
  cmake/Platform.cmake: |
    string(TOLOWER "${CMAKE_SYSTEM_NAME}" CORTEX_OS)
    math(EXPR CORTEX_BITS "${CMAKE_SIZEOF_VOID_P} * 8")
    set(runtime_darwin libc++)
    set(runtime_linux libstdc++)
    set(CORTEX_FLAGS "-m${CORTEX_BITS} -fPIC -Wall")
    if(DEFINED runtime_${CORTEX_OS})
      string(APPEND CORTEX_FLAGS " -stdlib=${runtime_${CORTEX_OS}}")
    endif()
  engine/CMakeLists.txt: |
    add_library(engine STATIC pool.cpp)
    set_target_properties(engine PROPERTIES COMPILE_FLAGS "${CORTEX_FLAGS}")
  engine/pool.cpp: |
    int overlap(int a, int b) { return a & b; }
cases:
  gcc:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unrecognized command-line option .-stdlib
    names: stdlib
  switch-only-for-clang:
    files:
      cmake/Platform.cmake: |
        string(TOLOWER "${CMAKE_SYSTEM_NAME}" CORTEX_OS)
        math(EXPR CORTEX_BITS "${CMAKE_SIZEOF_VOID_P} * 8")
        set(runtime_darwin libc++)
        set(runtime_linux libstdc++)
        set(CORTEX_FLAGS "-m${CORTEX_BITS} -fPIC -Wall")
        if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND DEFINED runtime_${CORTEX_OS})
          string(APPEND CORTEX_FLAGS " -stdlib=${runtime_${CORTEX_OS}}")
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  clang:
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
