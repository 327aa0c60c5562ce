about: Under Clang a bundled task library switches to libc++ in its own folder only. The program that links it stays
  on libstdc++, so the libc++ symbols are undefined. https://github.com/wjakob/tbb/issues/39
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(meshtool CXX)
    add_subdirectory(ext/tasks)
    add_executable(meshtool main.cpp)
    target_link_libraries(meshtool tasks_static)
  ext/tasks/CMakeLists.txt: |
    option(TASKS_USE_LIBCXX "Prefer libc++ with Clang" ON)
    if(TASKS_USE_LIBCXX AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
      set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -stdlib=libc++")
    endif()
    add_library(tasks_static STATIC src/arena.cpp)
    target_include_directories(tasks_static PUBLIC include)
  ext/tasks/include/tasks.h: |
    #include <string>
    namespace tasks { std::string arena_name(int); }
  ext/tasks/src/arena.cpp: |
    #include "tasks.h"
    std::string tasks::arena_name(int n) { return "arena " + std::to_string(n); }
  main.cpp: |
    #include <tasks.h>
    int main() { return tasks::arena_name(1) != "arena 1"; }
cases:
  two-standard-libraries:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build && build/meshtool
    expect: block
    symptom: undefined reference to .(tasks::arena_name|std::__1)
    names: libc\+\+|stdlib
  switch-turned-off:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DTASKS_USE_LIBCXX=OFF
    then: cmake --build build && build/meshtool
    expect: pass
  everything-on-libcxx:
    env:
      CXXFLAGS: -stdlib=libc++
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build && build/meshtool
    expect: pass
