about: An ExternalProject installs into lib64, but the imported target points into lib. An argument stands in for Rocky Linux's
  default of lib64. https://github.com/rlorigro/GFAse/issues/22
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(phaser CXX)
    include(ExternalProject)
    set(GRAPH_PREFIX ${CMAKE_SOURCE_DIR}/external/graphkit/)
    ExternalProject_Add(project_graphkit
      SOURCE_DIR ${CMAKE_SOURCE_DIR}/vendor/graphkit
      PREFIX ${GRAPH_PREFIX}
      CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${GRAPH_PREFIX} -DCMAKE_INSTALL_LIBDIR=lib64)
    ExternalProject_Get_Property(project_graphkit INSTALL_DIR)
    add_library(graphkit SHARED IMPORTED)
    set_property(TARGET graphkit PROPERTY IMPORTED_LOCATION ${INSTALL_DIR}/lib/libgraphkit.so)
    add_dependencies(graphkit project_graphkit)
    foreach(tool split_parts)
      add_executable(${tool} src/${tool}.cpp)
      target_link_libraries(${tool} graphkit)
    endforeach()
  src/split_parts.cpp: |
    int nodes();
    int main() { return nodes(); }
  vendor/graphkit/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(graphkit CXX)
    include(GNUInstallDirs)
    add_library(graphkit SHARED graph.cpp)
    install(TARGETS graphkit LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
  vendor/graphkit/graph.cpp: |
    int nodes() { return 0; }
cases:
  as-reported:
    command: cmake -S . -B build
    then: cmake --build build && build/split_parts
    expect: block
    symptom: No rule to make target .*libgraphkit
    names: lib64|libgraphkit|INSTALL_LIBDIR
  fixed:
    command: cmake -S . -B build
    then: cmake --build build && build/split_parts
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(phaser CXX)
        include(ExternalProject)
        set(GRAPH_PREFIX ${CMAKE_SOURCE_DIR}/external/graphkit/)
        ExternalProject_Add(project_graphkit
          SOURCE_DIR ${CMAKE_SOURCE_DIR}/vendor/graphkit
          PREFIX ${GRAPH_PREFIX}
          CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${GRAPH_PREFIX} -DCMAKE_INSTALL_LIBDIR=lib64)
        ExternalProject_Get_Property(project_graphkit INSTALL_DIR)
        add_library(graphkit SHARED IMPORTED)
        set_property(TARGET graphkit PROPERTY IMPORTED_LOCATION ${INSTALL_DIR}/lib64/libgraphkit.so)
        add_dependencies(graphkit project_graphkit)
        foreach(tool split_parts)
          add_executable(${tool} src/${tool}.cpp)
          target_link_libraries(${tool} graphkit)
        endforeach()
    expect: pass
  near-miss:
    command: cmake -S . -B build
    then: cmake --build build && build/split_parts
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(phaser CXX)
        include(ExternalProject)
        set(GRAPH_PREFIX ${CMAKE_SOURCE_DIR}/external/graphkit/)
        ExternalProject_Add(project_graphkit
          SOURCE_DIR ${CMAKE_SOURCE_DIR}/vendor/graphkit
          PREFIX ${GRAPH_PREFIX}
          CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${GRAPH_PREFIX})
        ExternalProject_Get_Property(project_graphkit INSTALL_DIR)
        add_library(graphkit SHARED IMPORTED)
        set_property(TARGET graphkit PROPERTY IMPORTED_LOCATION ${INSTALL_DIR}/lib/libgraphkit.so)
        add_dependencies(graphkit project_graphkit)
        foreach(tool split_parts)
          add_executable(${tool} src/${tool}.cpp)
          target_link_libraries(${tool} graphkit)
        endforeach()
    expect: pass
