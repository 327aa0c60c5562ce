about: The user asks for fully static executables, and a dependency's find module returns the full path of a shared library.
  https://github.com/GrokImageCompression/grok/issues/382
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(codec C)
    include(cmake/Revision.cmake)
    find_package(EXPAT REQUIRED)
    add_library(metadata meta.c)
    target_link_libraries(metadata PRIVATE EXPAT::EXPAT)
    add_subdirectory(bin)
  meta.c: |
    #include <expat.h>
    int meta(void) { return !XML_ExpatVersion(); }
  bin/CMakeLists.txt: |
    add_executable(decode decode.c)
    target_link_libraries(decode PRIVATE metadata)
  bin/decode.c: |
    int meta(void);
    int main(void) { return meta(); }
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
cases:
  shared-object-by-path:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=OFF -DCMAKE_EXE_LINKER_FLAGS=-static
    then: cmake --build build && build/bin/decode
    expect: block
    symptom: attempted static link of dynamic object
    names: static
  archive-named:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=OFF -DCMAKE_EXE_LINKER_FLAGS=-static -DEXPAT_LIBRARY=/usr/lib/x86_64-linux-gnu/libexpat.a
    then: cmake --build build && build/bin/decode
    expect: pass
  only-libgcc-is-static:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=OFF -DCMAKE_EXE_LINKER_FLAGS=-static-libgcc
    then: cmake --build build && build/bin/decode
    expect: pass
  linked-by-bare-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(codec C)
        include(cmake/Revision.cmake)
        find_package(EXPAT REQUIRED)
        add_library(metadata meta.c)
        target_link_libraries(metadata PRIVATE expat)
        add_subdirectory(bin)
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=OFF -DCMAKE_EXE_LINKER_FLAGS=-static
    then: cmake --build build && build/bin/decode
    expect: pass
