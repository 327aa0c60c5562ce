about: >
  A flag is appended to CMAKE_C_FLAGS without quotes. When CFLAGS is set, the value becomes a list,
  and its semicolon cuts the compile command in two. https://github.com/STJr/SRB2/issues/500
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(ringrun C)
    set(RINGRUN_NETPLAY ON CACHE BOOL "Network games")
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_executable(ringrun main.c)
    if(RINGRUN_NETPLAY)
      target_compile_definitions(ringrun PRIVATE NETPLAY)
    endif()
    include(Quiet.cmake)
  src/Quiet.cmake: |
    if(NOT MSVC)
      set(CMAKE_C_FLAGS ${CMAKE_C_FLAGS} -Wno-trigraphs)
    endif()
  src/main.c: |
    int main(void) { return 0; }
cases:
  cflags-set:
    env: {CFLAGS: -O2 -pipe}
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: no input files
    names: (?i)semicolon|CMAKE_C_FLAGS|;-Wno-trigraphs
  fixed:
    files:
      src/Quiet.cmake: |
        if(NOT MSVC)
          string(APPEND CMAKE_C_FLAGS " -Wno-trigraphs")
        endif()
    env: {CFLAGS: -O2 -pipe}
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  only-cxxflags-set:
    env: {CXXFLAGS: -O2 -pipe}
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
