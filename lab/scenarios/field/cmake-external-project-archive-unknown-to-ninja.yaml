about: An imported archive is made by an ExternalProject that declares no byproducts. Make copes, and Ninja has no rule for
  the file. https://github.com/sio2project/sio2jail/issues/6
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(jail LANGUAGES C)
    include(external/filter.cmake)
    add_subdirectory(src)
  external/filter.cmake: |
    include(ExternalProject)
    set(FILTER_PREFIX ${CMAKE_BINARY_DIR}/filter_project-prefix)
    ExternalProject_Add(filter_project
      SOURCE_DIR ${CMAKE_SOURCE_DIR}/external/libfilter
      CONFIGURE_COMMAND ""
      BUILD_COMMAND make -f <SOURCE_DIR>/Makefile VPATH=<SOURCE_DIR>
      INSTALL_COMMAND install -D libfilter.a <INSTALL_DIR>/lib/libfilter.a)
    add_library(filter STATIC IMPORTED)
    set_property(TARGET filter PROPERTY IMPORTED_LOCATION ${FILTER_PREFIX}/lib/libfilter.a)
    add_dependencies(filter filter_project)
  external/libfilter/Makefile: |
    libfilter.a: filter.o ; ar rcs $@ $^
  external/libfilter/filter.c: |
    int filter_load(void) { return 0; }
  src/CMakeLists.txt: |
    add_executable(jail main.c)
    target_link_libraries(jail filter)
  src/main.c: |
    int filter_load(void);
    int main(void) { return filter_load(); }
cases:
  ninja:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -G Ninja
    then: cmake --build build && build/src/jail
    expect: block
    symptom: missing and no known rule
    names: BYPRODUCTS|libfilter\.a
  fixed:
    files:
      external/filter.cmake: |
        include(ExternalProject)
        set(FILTER_PREFIX ${CMAKE_BINARY_DIR}/filter_project-prefix)
        ExternalProject_Add(filter_project
          SOURCE_DIR ${CMAKE_SOURCE_DIR}/external/libfilter
          BUILD_BYPRODUCTS ${FILTER_PREFIX}/lib/libfilter.a
          CONFIGURE_COMMAND ""
          BUILD_COMMAND make -f <SOURCE_DIR>/Makefile VPATH=<SOURCE_DIR>
          INSTALL_COMMAND install -D libfilter.a <INSTALL_DIR>/lib/libfilter.a)
        add_library(filter STATIC IMPORTED)
        set_property(TARGET filter PROPERTY IMPORTED_LOCATION ${FILTER_PREFIX}/lib/libfilter.a)
        add_dependencies(filter filter_project)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -G Ninja
    then: cmake --build build && build/src/jail
    expect: pass
  makefiles:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/src/jail
    expect: pass
