about: A shared library links an installed static formatting library that was built without PIC. Adding -fPIC to
  the project does not change the archive. https://github.com/fmtlib/fmt/issues/2456
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(planner CXX)
    add_compile_options(-fPIC)
    option(BUILD_SHARED_LIBS "Shared planner library" ON)
    find_package(textfmt REQUIRED)
    add_subdirectory(planner)
    add_executable(plan_node node.cpp)
    target_link_libraries(plan_node planner)
  planner/CMakeLists.txt: |
    add_library(planner plan.cpp)
    target_link_libraries(planner PUBLIC textfmt::textfmt)
  planner/plan.cpp: |
    #include <textfmt.h>
    int plan() { textfmt::report("planned"); return 0; }
  node.cpp: |
    int plan();
    int main() { return plan(); }
  upstream/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(textfmt CXX)
    add_library(textfmt STATIC format.cc)
    install(TARGETS textfmt EXPORT t ARCHIVE DESTINATION lib INCLUDES DESTINATION include)
    install(FILES textfmt.h DESTINATION include)
    install(EXPORT t NAMESPACE textfmt:: FILE textfmt-config.cmake DESTINATION lib/cmake/textfmt)
  upstream/textfmt.h: |
    namespace textfmt { void report(const char *); }
  upstream/format.cc: |
    #include <cstdio>
    #include "textfmt.h"
    void textfmt::report(const char *s) { std::fputs(s, stderr); }
setup: |
  set -e
  cmake -S upstream -B upstream/b -DCMAKE_INSTALL_PREFIX=$HOME/local
  cmake --build upstream/b --target install; rm -r upstream
cases:
  archive-into-shared-library:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build && build/plan_node
    expect: block
    symptom: recompile with -fPIC
    names: (?i)PIC|position.independent
  archive-rebuilt:
    files:
      upstream/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.12)
        project(textfmt CXX)
        set(CMAKE_POSITION_INDEPENDENT_CODE ON)
        add_library(textfmt STATIC format.cc)
        install(TARGETS textfmt EXPORT t ARCHIVE DESTINATION lib INCLUDES DESTINATION include)
        install(FILES textfmt.h DESTINATION include)
        install(EXPORT t NAMESPACE textfmt:: FILE textfmt-config.cmake DESTINATION lib/cmake/textfmt)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build && build/plan_node
    expect: pass
  archive-into-the-program:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local -DBUILD_SHARED_LIBS=OFF
    then: cmake --build build && build/plan_node
    expect: pass
