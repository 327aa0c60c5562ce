about: An interpreter links the result of its libutil search on every Unix. The toolchain file confines the search to a target root
  that has no such library. https://github.com/python-cmake-buildsystem/python-cmake-buildsystem/issues/163
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(interp C)
    include(cmake/Probes.cmake)
    add_subdirectory(programs)
  cmake/Probes.cmake: |
    find_library(M_LIBRARIES m)
    find_library(LIBUTIL_LIBRARIES util)
  programs/CMakeLists.txt: |
    set(INTERP_LINK_LIBS ${M_LIBRARIES})
    if(UNIX)
      list(APPEND INTERP_LINK_LIBS ${LIBUTIL_LIBRARIES})
    endif()
    add_executable(interp main.c)
    target_link_libraries(interp ${INTERP_LINK_LIBS})
  programs/main.c: |
    int main(void) { return 0; }
  board.cmake: |
    set(CMAKE_SYSTEM_NAME Linux)
    set(CMAKE_C_COMPILER gcc)
    set(CMAKE_FIND_ROOT_PATH $ENV{HOME}/board)
    set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
    set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
setup: |
  mkdir -p ~/board/usr/lib
  ar rcs ~/board/usr/lib/libm.a
cases:
  target-lacks-libutil:
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=board.cmake
    then: cmake --build build
    expect: block
    symptom: set to NOTFOUND
    names: util
  linked-only-if-found:
    files:
      programs/CMakeLists.txt: |
        set(INTERP_LINK_LIBS ${M_LIBRARIES})
        if(UNIX AND LIBUTIL_LIBRARIES)
          list(APPEND INTERP_LINK_LIBS ${LIBUTIL_LIBRARIES})
        endif()
        add_executable(interp main.c)
        target_link_libraries(interp ${INTERP_LINK_LIBS})
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=board.cmake
    then: cmake --build build
    expect: pass
  native-build:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
