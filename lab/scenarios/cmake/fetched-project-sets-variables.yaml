about: A project that is not downloaded yet sets variables under other names than the one it is fetched by.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.24)
    project(app C)
    include(FetchContent)
    FetchContent_Declare(dependency URL ${CMAKE_SOURCE_DIR}/../dependency.tar)
    FetchContent_MakeAvailable(dependency)
    add_executable(a a.c)
    include(use.cmake)
  a.c: |
    #include <tally.h>
    int main(void) { return 0; }
setup: |
  mkdir -p ../d/include && cd .. && touch d/include/tally.h
  printf '%s\n' 'project(Tally C)' 'set(TALLY_VERSION 2 CACHE INTERNAL "")' \
    'set(TALLY_INCLUDE_DIR ${Tally_SOURCE_DIR}/include CACHE INTERNAL "")' > d/CMakeLists.txt
  tar cf dependency.tar d && rm -r d
cases:
  its-source-folder:
    files:
      use.cmake: |
        target_include_directories(a PRIVATE ${Tally_SOURCE_DIR}/include)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  its-cache-entries:
    files:
      use.cmake: |
        if(NOT TALLY_VERSION)
          message(FATAL_ERROR "Tally is needed")
        endif()
        target_include_directories(a PRIVATE ${TALLY_INCLUDE_DIR})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  a-later-search-still-fails:
    files:
      use.cmake: |
        find_path(QUILL_INCLUDE_DIR quill_absent.h REQUIRED)
        target_include_directories(a PRIVATE ${Tally_SOURCE_DIR}/include ${QUILL_INCLUDE_DIR})
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Could not find QUILL_INCLUDE_DIR
    names: quill_absent
