about: With no system copy of a dependency the project falls back on a bundled one, which its exported library then needs but no export
  set holds. https://github.com/cnr-isti-vclab/nexus/pull/174
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(lodmesh VERSION 2.1 LANGUAGES CXX)
    include(GNUInstallDirs)
    option(BUILD_SHARED_LIBS "Shared libraries" OFF)
    find_package(meshpack CONFIG QUIET)
    if(NOT meshpack_FOUND)
      message(STATUS "Using the bundled meshpack")
      add_subdirectory(extern/meshpack)
    endif()
    add_subdirectory(src)
  extern/meshpack/CMakeLists.txt: |
    add_library(meshpack STATIC pack.cpp)
    set_target_properties(meshpack PROPERTIES POSITION_INDEPENDENT_CODE ON)
  extern/meshpack/pack.cpp: |
    int pack(int n) { return n / 2; }
  src/lod.cpp: |
    int pack(int);
    int lod(int n) { return pack(n); }
  src/CMakeLists.txt: |
    add_library(lodmesh lod.cpp)
    target_link_libraries(lodmesh PRIVATE meshpack)
    install(TARGETS lodmesh EXPORT ${PROJECT_NAME}Targets DESTINATION ${CMAKE_INSTALL_LIBDIR})
    install(EXPORT ${PROJECT_NAME}Targets NAMESPACE lodmesh:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/lodmesh)
cases:
  bundled:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: requires target "meshpack" that is not in
    names: export
  export-guarded:
    files:
      src/CMakeLists.txt: |
        add_library(lodmesh lod.cpp)
        target_link_libraries(lodmesh PRIVATE meshpack)
        install(TARGETS lodmesh EXPORT ${PROJECT_NAME}Targets DESTINATION ${CMAKE_INSTALL_LIBDIR})
        if(meshpack_FOUND)
          install(EXPORT ${PROJECT_NAME}Targets NAMESPACE lodmesh:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/lodmesh)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  private-to-a-shared-library:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON
    then: cmake --build build
    expect: pass
