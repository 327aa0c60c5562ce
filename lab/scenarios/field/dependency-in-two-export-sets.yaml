about: Two bundled libraries each put the same header-only target in their export set. The top-level exported library depends
  on it and CMake cannot choose. https://github.com/DARMA-tasking/vt/issues/1512
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.17)
    project(tasking CXX)
    add_subdirectory(tpl/traits)
    add_subdirectory(tpl/snapshot)
    add_library(tasking STATIC tasking.cc)
    target_link_libraries(tasking PUBLIC snapshot traits)
    install(TARGETS tasking EXPORT tasking)
    install(EXPORT tasking DESTINATION cmake)
  tasking.cc: |
    int task() { return 0; }
  tpl/snapshot/CMakeLists.txt: |
    add_library(snapshot STATIC snapshot.cc)
    target_link_libraries(snapshot PUBLIC traits)
    install(TARGETS snapshot traits EXPORT snapshotTargets)
    install(EXPORT snapshotTargets DESTINATION cmake)
  tpl/snapshot/snapshot.cc: |
    int snap() { return 0; }
  tpl/traits/CMakeLists.txt: |
    add_library(traits INTERFACE)
    install(TARGETS traits EXPORT traitsTargets)
    install(EXPORT traitsTargets DESTINATION cmake)
cases:
  exported-twice:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: multiple\s+other\s+export\s+sets
    names: traits|export set|exported (twice|multiple|more)
  exported-once:
    files:
      tpl/snapshot/CMakeLists.txt: |
        add_library(snapshot STATIC snapshot.cc)
        target_link_libraries(snapshot PUBLIC traits)
        install(TARGETS snapshot EXPORT snapshotTargets)
        install(EXPORT snapshotTargets DESTINATION cmake)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  reached-only-through-snapshot:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.17)
        project(tasking CXX)
        add_subdirectory(tpl/traits)
        add_subdirectory(tpl/snapshot)
        add_library(tasking STATIC tasking.cc)
        target_link_libraries(tasking PUBLIC snapshot)
        install(TARGETS tasking EXPORT tasking)
        install(EXPORT tasking DESTINATION cmake)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
