about: A chart plotter builds a bundled library with ExternalProject and links its archive by path, without declaring it as
  a byproduct. Makefiles cope; Ninja refuses to start. https://github.com/OpenCPN/OpenCPN/issues/4117
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15)
    project(plotter C)
    add_subdirectory(libs/netinfo)
    add_executable(plotter src/main.c)
    target_link_libraries(plotter PRIVATE plotter::netinfo)
  libs/netinfo/CMakeLists.txt: |
    include(ExternalProject)
    set(stage ${CMAKE_BINARY_DIR}/netinfo-src/installed)
    ExternalProject_Add(_netinfo
      SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/upstream
      CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${stage})
    add_library(netinfo INTERFACE)
    target_link_libraries(netinfo INTERFACE ${stage}/lib/libnetinfo.a)
    add_dependencies(netinfo _netinfo)
    add_library(plotter::netinfo ALIAS netinfo)
  libs/netinfo/upstream/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15)
    project(netinfo C)
    add_library(netinfo STATIC intf.c)
    install(TARGETS netinfo DESTINATION lib)
  libs/netinfo/upstream/intf.c: |
    int interfaces(void) { return 0; }
  src/main.c: |
    int interfaces(void);
    int main(void) { return interfaces(); }
cases:
  ninja:
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: missing and no known rule to make it
    names: BYPRODUCTS|libnetinfo\.a
  byproduct-declared:
    files:
      libs/netinfo/CMakeLists.txt: |
        include(ExternalProject)
        set(stage ${CMAKE_BINARY_DIR}/netinfo-src/installed)
        ExternalProject_Add(_netinfo
          SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/upstream
          BUILD_BYPRODUCTS ${stage}/lib/libnetinfo.a
          CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${stage})
        add_library(netinfo INTERFACE)
        target_link_libraries(netinfo INTERFACE ${stage}/lib/libnetinfo.a)
        add_dependencies(netinfo _netinfo)
        add_library(plotter::netinfo ALIAS netinfo)
    command: cmake -S . -B build -G Ninja
    then: cmake --build build && build/plotter
    expect: pass
  makefiles:
    command: cmake -S . -B build
    then: cmake --build build && build/plotter
    expect: pass
