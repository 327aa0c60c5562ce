about: A library helper gives every GCC a list of warnings through a generator expression, and one of them is newer than the
  GCC in use. https://github.com/Geode-solutions/OpenGeode/issues/830
needs:
- debian
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(mesh CXX)
    include(cmake/Probe.cmake)
    include(cmake/Library.cmake)
    add_subdirectory(src/basic)
  cmake/Library.cmake: |
    set(EXTRA_WARNINGS -Wnull-dereference -Wduplicated-cond -Wdangling-reference)
    function(mesh_library)
      cmake_parse_arguments(ARG "" "NAME" "SOURCES" ${ARGN})
      add_library(${ARG_NAME} ${ARG_SOURCES})
      target_compile_options(${ARG_NAME} PRIVATE -Wall "$<$<CXX_COMPILER_ID:GNU>:${EXTRA_WARNINGS}>")
    endfunction()
  src/basic/CMakeLists.txt: |
    mesh_library(NAME basic SOURCES check.cpp)
  src/basic/check.cpp: |
    int check() { return 0; }
  cmake/Probe.cmake: |
    file(WRITE ${CMAKE_BINARY_DIR}/probe/expect.cpp "int main(int c, char**) { return __builtin_expect(c, 1); }\n")
    try_compile(HAVE_EXPECT ${CMAKE_BINARY_DIR}/probe/out ${CMAKE_BINARY_DIR}/probe/expect.cpp)
    if(HAVE_EXPECT)
      add_definitions(-DHAVE_EXPECT)
    endif()
    execute_process(COMMAND uname -m OUTPUT_VARIABLE BUILD_MACHINE OUTPUT_STRIP_TRAILING_WHITESPACE)
    message(STATUS "Building on ${BUILD_MACHINE}")
    find_package(Doxygen QUIET)
cases:
  gcc-12:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unrecognized command-line option .-Wdangling-reference
    names: dangling-reference
  guarded-by-version:
    files:
      cmake/Library.cmake: |
        set(EXTRA_WARNINGS -Wnull-dereference -Wduplicated-cond -Wdangling-reference)
        function(mesh_library)
          cmake_parse_arguments(ARG "" "NAME" "SOURCES" ${ARGN})
          add_library(${ARG_NAME} ${ARG_SOURCES})
          target_compile_options(${ARG_NAME} PRIVATE -Wall "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_GREATER_EQUAL:$<CXX_COMPILER_VERSION>,13>>:${EXTRA_WARNINGS}>")
        endfunction()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  gcc-13:
    env:
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  clang:
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
