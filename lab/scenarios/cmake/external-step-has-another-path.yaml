about: The program of an external project's step is not on the PATH as it is seen from here.
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.18)
    project(demo C CXX)
    add_executable(app main.cpp)
    set_property(GLOBAL PROPERTY RULE_LAUNCH_CUSTOM "env PATH=${CMAKE_SOURCE_DIR}/t:$ENV{PATH}")
    include(ExternalProject)
    ExternalProject_Add(ext SOURCE_DIR ${CMAKE_SOURCE_DIR}/ext CONFIGURE_COMMAND "" BUILD_COMMAND mytool INSTALL_COMMAND "")
    add_dependencies(app ext)

cases:
  launcher-sets-the-path:
    files:
      main.cpp: |
        int main() { return 0; }
      ext/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_library(e e.c)
        install(TARGETS e DESTINATION lib)
        install(FILES e.c DESTINATION include)
      ext/e.c: |
        int e;
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
    setup: mkdir t; cp /bin/true t/mytool
  relative-folder-on-the-path:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(app main.cpp)
        include(ExternalProject)
        ExternalProject_Add(ext SOURCE_DIR ${CMAKE_SOURCE_DIR}/ext CONFIGURE_COMMAND "" BUILD_COMMAND mytool BUILD_IN_SOURCE 1 INSTALL_COMMAND "")
        add_dependencies(app ext)

      main.cpp: |
        int main() { return 0; }
      ext/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_library(e e.c)
        install(TARGETS e DESTINATION lib)
        install(FILES e.c DESTINATION include)
      ext/e.c: |
        int e;
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
    env:
      PATH: .:$PATH
    setup: cp /bin/true ext/mytool
