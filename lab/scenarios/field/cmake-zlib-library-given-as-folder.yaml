about: The user sets ZLIB_LIBRARY to the folder that holds the library. CMake's module accepts it, and the item is dropped
  from the link. https://github.com/warmcat/libwebsockets/issues/713
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(sockets C)
    include(cmake/Revision.cmake)
    option(WITH_DEFLATE "Compression extension" ON)
    set(LIB_LIST m)
    if(WITH_DEFLATE)
      find_package(ZLIB REQUIRED)
      include_directories(${ZLIB_INCLUDE_DIRS})
      add_definitions(-DWITH_DEFLATE)
      list(APPEND LIB_LIST ${ZLIB_LIBRARIES})
    endif()
    add_library(sockets STATIC lib/ext.c)
    target_link_libraries(sockets ${LIB_LIST})
    macro(test_app name)
      add_executable(${name} test/${name}.c)
      target_link_libraries(${name} sockets)
    endmacro()
    test_app(test-server)
  lib/ext.c: |
    #ifdef WITH_DEFLATE
    #include <zlib.h>
    int extension(void) { return !zlibVersion(); }
    #else
    int extension(void) { return 0; }
    #endif
  test/test-server.c: |
    int extension(void);
    int main(void) { return extension(); }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
setup: |
  mkdir -p ~/zlib/{lib,include}; cp /usr/lib/x86_64-linux-gnu/libz.a ~/zlib/lib; cp /usr/include/{zlib,zconf}.h ~/zlib/include
cases:
  folder:
    command: cmake -S . -B build -DZLIB_INCLUDE_DIR=$HOME/zlib/include -DZLIB_LIBRARY=$HOME/zlib/lib
    then: cmake --build build && build/test-server
    expect: block
    symptom: undefined reference to .zlibVersion
    names: ZLIB_LIBRARY|directory|folder
  file:
    command: cmake -S . -B build -DZLIB_INCLUDE_DIR=$HOME/zlib/include -DZLIB_LIBRARY=$HOME/zlib/lib/libz.a
    then: cmake --build build && build/test-server
    expect: pass
  folder-as-search-path:
    command: cmake -S . -B build -DZLIB_INCLUDE_DIR=$HOME/zlib/include -DCMAKE_LIBRARY_PATH=$HOME/zlib/lib
    then: cmake --build build && build/test-server
    expect: pass
  extension-off:
    command: cmake -S . -B build -DZLIB_INCLUDE_DIR=$HOME/zlib/include -DZLIB_LIBRARY=$HOME/zlib/lib -DWITH_DEFLATE=OFF
    then: cmake --build build && build/test-server
    expect: pass
