about: The link flags of a test program hold a -stdlib option on Linux. GCC does not know it, so everything compiles and the
  last link fails. https://github.com/numenta/nupic.core-legacy/issues/49
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(cortex CXX)
    string(TOLOWER ${CMAKE_SYSTEM_NAME} PLATFORM)
    if(PLATFORM MATCHES "darwin")
      set(STDLIB_FLAG "-stdlib=libc++")
    elseif(PLATFORM MATCHES "linux")
      set(STDLIB_FLAG "-stdlib=libstdc++")
    endif()
    set(COMMON_COMPILE_FLAGS "-m64 -std=c++11 -fPIC -Wall")
    set(COMMON_LINK_FLAGS "-m64 ${STDLIB_FLAG}")
    add_library(cortex STATIC src/region.cpp)
    set_target_properties(cortex PROPERTIES COMPILE_FLAGS "${COMMON_COMPILE_FLAGS}")
    set(TEST_PROGRAM alltests)
    add_executable(${TEST_PROGRAM} src/alltests.cpp)
    target_link_libraries(${TEST_PROGRAM} cortex)
    set_target_properties(${TEST_PROGRAM} PROPERTIES
      COMPILE_FLAGS "${COMMON_COMPILE_FLAGS}" LINK_FLAGS "${COMMON_LINK_FLAGS}")
  src/region.cpp: |
    int regions() { return 0; }
  src/alltests.cpp: |
    int regions();
    int main() { return regions(); }
cases:
  gcc:
    command: cmake -S . -B build
    then: cmake --build build && build/alltests
    expect: block
    symptom: unrecognized command.line option .-stdlib
    names: stdlib
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(cortex CXX)
        string(TOLOWER ${CMAKE_SYSTEM_NAME} PLATFORM)
        if(PLATFORM MATCHES "darwin")
          set(STDLIB_FLAG "-stdlib=libc++")
        elseif(PLATFORM MATCHES "linux" AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
          set(STDLIB_FLAG "-stdlib=libstdc++")
        endif()
        set(COMMON_COMPILE_FLAGS "-m64 -std=c++11 -fPIC -Wall")
        set(COMMON_LINK_FLAGS "-m64 ${STDLIB_FLAG}")
        add_library(cortex STATIC src/region.cpp)
        set_target_properties(cortex PROPERTIES COMPILE_FLAGS "${COMMON_COMPILE_FLAGS}")
        set(TEST_PROGRAM alltests)
        add_executable(${TEST_PROGRAM} src/alltests.cpp)
        target_link_libraries(${TEST_PROGRAM} cortex)
        set_target_properties(${TEST_PROGRAM} PROPERTIES
          COMPILE_FLAGS "${COMMON_COMPILE_FLAGS}" LINK_FLAGS "${COMMON_LINK_FLAGS}")
    command: cmake -S . -B build
    then: cmake --build build && build/alltests
    expect: pass
  clang:
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build && build/alltests
    expect: pass
