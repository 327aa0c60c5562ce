about: An external project inherits no setting, so its archive is not position independent.
files:
  module.c: |
    int next(void);
    int ticket(void) { return next(); }
  vendor/count.c: |
    int counter;
    int next(void) { return ++counter; }
  vendor/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_library(count STATIC count.c)
    install(TARGETS count DESTINATION lib)
cases:
  not-passed-on:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        include(ExternalProject)
        ExternalProject_Add(vendor SOURCE_DIR ${CMAKE_SOURCE_DIR}/vendor INSTALL_DIR ${CMAKE_BINARY_DIR}/stage
          CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=<INSTALL_DIR>)
        add_library(module SHARED module.c)
        add_dependencies(module vendor)
        target_link_libraries(module ${CMAKE_BINARY_DIR}/stage/lib/libcount.a)
    command: cmake -S . -B build -DCMAKE_POSITION_INDEPENDENT_CODE=ON
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: CMAKE_ARGS
  passed-on:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        include(ExternalProject)
        ExternalProject_Add(vendor SOURCE_DIR ${CMAKE_SOURCE_DIR}/vendor INSTALL_DIR ${CMAKE_BINARY_DIR}/stage
          CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=<INSTALL_DIR> -DCMAKE_POSITION_INDEPENDENT_CODE=ON)
        add_library(module SHARED module.c)
        add_dependencies(module vendor)
        target_link_libraries(module ${CMAKE_BINARY_DIR}/stage/lib/libcount.a)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  flags-of-the-shell:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        include(ExternalProject)
        ExternalProject_Add(vendor SOURCE_DIR ${CMAKE_SOURCE_DIR}/vendor INSTALL_DIR ${CMAKE_BINARY_DIR}/stage
          CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=<INSTALL_DIR>)
        add_library(module SHARED module.c)
        add_dependencies(module vendor)
        target_link_libraries(module ${CMAKE_BINARY_DIR}/stage/lib/libcount.a)
    env:
      CFLAGS: -fPIC
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
