about: An optional package's config file creates an ordinary, non-imported helper target. The exported library links it, so
  the export set is incomplete. https://github.com/xtensor-stack/xtensor-io/issues/155
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(gridio CXX)
    list(APPEND CMAKE_PREFIX_PATH ${PROJECT_SOURCE_DIR}/prefix)
    add_library(gridio INTERFACE)
    foreach(dep Squash Hier)
      option(HAVE_${dep} "Support ${dep} files" OFF)
      if(HAVE_${dep})
        find_package(${dep} REQUIRED)
        target_link_libraries(gridio INTERFACE ${${dep}_LIBRARIES})
      endif()
    endforeach()
    add_executable(demo demo.cpp)
    target_link_libraries(demo PRIVATE gridio)
    install(TARGETS gridio EXPORT gridio-targets)
    install(EXPORT gridio-targets DESTINATION lib/cmake/gridio)
  prefix/lib/cmake/Hier/HierConfig.cmake: |
    add_library(hier_deps INTERFACE)
    target_compile_definitions(hier_deps INTERFACE HIER_THREADS=1)
    add_library(Hier INTERFACE IMPORTED)
    set_target_properties(Hier PROPERTIES INTERFACE_COMPILE_DEFINITIONS HIER=1)
    set(Hier_LIBRARIES Hier hier_deps)
  prefix/lib/cmake/Squash/SquashConfig.cmake: |
    add_library(Squash INTERFACE IMPORTED)
    set(Squash_LIBRARIES Squash)
  demo.cpp: |
    int main() {}
cases:
  both-backends:
    command: cmake -S . -B build -DHAVE_Squash=ON -DHAVE_Hier=ON
    then: cmake --build build
    expect: block
    symptom: requires\s+target\s+"hier_deps"
    names: hier_deps|export set|not exported
  helper-is-imported:
    files:
      prefix/lib/cmake/Hier/HierConfig.cmake: |
        add_library(hier_deps INTERFACE IMPORTED)
        target_compile_definitions(hier_deps INTERFACE HIER_THREADS=1)
        add_library(Hier INTERFACE IMPORTED)
        set_target_properties(Hier PROPERTIES INTERFACE_COMPILE_DEFINITIONS HIER=1)
        set(Hier_LIBRARIES Hier hier_deps)
    command: cmake -S . -B build -DHAVE_Squash=ON -DHAVE_Hier=ON
    then: cmake --build build
    expect: pass
  other-backend-only:
    command: cmake -S . -B build -DHAVE_Squash=ON
    then: cmake --build build
    expect: pass
