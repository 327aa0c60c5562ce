about: An extension's declared minimum admits a CMake before 3.20, but its upgrade tests call cmake_path (3.16 stands in for
  the 3.18 of the report). https://github.com/greenplum-db/diskquota/issues/312
needs:
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(quota C)
    add_library(quota MODULE quota.c)
    option(ENABLE_UPGRADE_TEST "Check the upgrade scripts" ON)
    if(ENABLE_UPGRADE_TEST)
      add_subdirectory(upgrade_test)
    endif()
  quota.c: |
    int quota_limit(void) { return 0; }
  sql/quota--1.0.sql: |
    select 1;
  sql/quota--2.0.sql: |
    select 2;
  upgrade_test/CMakeLists.txt: |
    file(GLOB scripts ${CMAKE_SOURCE_DIR}/sql/*.sql)
    foreach(script IN LISTS scripts)
      cmake_path(GET script FILENAME name)
      configure_file(${script} ${name} COPYONLY)
    endforeach()
cases:
  old-cmake:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unknown CMake command "cmake_path"
    names: cmake_path|3\.20
  newer-cmake:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-cmake-without-the-tests:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build -DENABLE_UPGRADE_TEST=OFF
    then: cmake --build build
    expect: pass
