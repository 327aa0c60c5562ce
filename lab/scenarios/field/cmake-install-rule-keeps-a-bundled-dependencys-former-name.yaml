about: A dependency renamed its target. When its checkout in lib/ is used instead of an installed copy, the parent's install rule still
  asks for the former name. https://github.com/DARMA-tasking/vt/issues/2323
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(runtime CXX)
    set(BUNDLED ${PROJECT_SOURCE_DIR}/lib)
    if(serialist_ROOT)
      find_package(serialist REQUIRED)
    elseif(EXISTS ${BUNDLED}/snapshot)
      add_subdirectory(${BUNDLED}/snapshot)
      set(USE_BUNDLED ON)
    endif()
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_library(runtime runtime.cpp)
    target_link_libraries(runtime PUBLIC serialist::serialist)
    install(TARGETS runtime EXPORT runtime DESTINATION lib)
    if(USE_BUNDLED)
      install(TARGETS snapshot EXPORT runtime DESTINATION lib)
    endif()
  src/runtime.cpp: |
    int start() { return 0; }
  lib/snapshot/CMakeLists.txt: |
    project(serialist CXX)
    add_library(${PROJECT_NAME} pack.cpp)
    add_library(serialist::serialist ALIAS ${PROJECT_NAME})
  lib/snapshot/pack.cpp: |
    int pack() { return 0; }
  prefix/lib/cmake/serialist/serialistConfig.cmake: |
    add_library(serialist::serialist INTERFACE IMPORTED)
cases:
  bundled-checkout:
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: install TARGETS given target "snapshot" which does not exist
    names: snapshot
  new-name:
    files:
      src/CMakeLists.txt: |
        add_library(runtime runtime.cpp)
        target_link_libraries(runtime PUBLIC serialist::serialist)
        install(TARGETS runtime EXPORT runtime DESTINATION lib)
        if(USE_BUNDLED)
          install(TARGETS serialist EXPORT runtime DESTINATION lib)
        endif()
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
  installed-copy:
    command: cmake -S . -B build -G Ninja -Dserialist_ROOT=$PROJECT/prefix
    then: cmake --build build
    expect: pass
