about: A socket library was built by its own makefile with -flto under one GCC, and its archive, which has no lib prefix,
  is linked by another GCC. https://github.com/uNetworking/uWebSockets/issues/1051
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(echo CXX)
    include(cmake/Probe.cmake)
    file(GLOB PREBUILT ${PROJECT_SOURCE_DIR}/external/lib/*.a)
    add_executable(echo main.cpp)
    target_link_libraries(echo PRIVATE ${PREBUILT})
  main.cpp: |
    extern "C" int us_loop();
    int main() { return us_loop(); }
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
  archive-from-gcc-11:
    setup: |
      mkdir -p external/lib; echo 'int us_loop(void) { return 0; }' | gcc-11 -flto -xc -O2 -c - -o loop.o; ar rcs external/lib/sockets.a loop.o; rm loop.o
    command: cmake -S . -B build
    then: cmake --build build && build/echo
    expect: block
    symptom: generated with LTO version
    names: LTO
  archive-rebuilt:
    setup: |
      mkdir -p external/lib; echo 'int us_loop(void) { return 0; }' | gcc -flto -xc -O2 -c - -o loop.o; ar rcs external/lib/sockets.a loop.o; rm loop.o
    command: cmake -S . -B build
    then: cmake --build build && build/echo
    expect: pass
  project-uses-gcc-11:
    setup: |
      mkdir -p external/lib; echo 'int us_loop(void) { return 0; }' | gcc-11 -flto -xc -O2 -c - -o loop.o; ar rcs external/lib/sockets.a loop.o; rm loop.o
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++-11
    then: cmake --build build && build/echo
    expect: pass
  fat-objects-and-no-lto:
    setup: |
      mkdir -p external/lib; echo 'int us_loop(void) { return 0; }' | gcc-11 -flto -ffat-lto-objects -xc -O2 -c - -o loop.o; ar rcs external/lib/sockets.a loop.o; rm loop.o
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-fno-lto
    then: cmake --build build && build/echo
    expect: pass
