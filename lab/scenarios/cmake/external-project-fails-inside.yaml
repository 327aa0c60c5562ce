about: A bundled library is built as an external project, and its own configure fails in the middle of the build.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(outer NONE)
    include(ExternalProject)
    include(before.cmake OPTIONAL)
    ExternalProject_Add(codec SOURCE_DIR ${PROJECT_SOURCE_DIR}/codec INSTALL_COMMAND "" ${MORE}
      CMAKE_ARGS -DWITH_TABLES=${TABLES} -DCMAKE_INSTALL_PREFIX=${PROJECT_BINARY_DIR}/stage)
    include(after.cmake OPTIONAL)
  codec/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(codec C)
    if(WITH_TABLES)
      find_package(CodecTables REQUIRED HINTS ${PROJECT_SOURCE_DIR}/tables)
    endif()
    add_library(codec codec.c)
  codec/codec.c: |
    int codec(void) { return 0; }
cases:
  package-is-absent:
    command: cmake -S . -B build -DTABLES=ON
    then: cmake --build build
    expect: block
    symptom: CodecTables
    names: external project codec.*CodecTables
  package-is-not-asked-for: &healthy
    command: cmake -S . -B build -DTABLES=OFF
    then: cmake --build build
    expect: pass
  left-out-of-all:
    <<: *healthy
    command: cmake -S . -B build -DTABLES=ON "-DMORE=EXCLUDE_FROM_ALL;TRUE"
  outer-configure-writes-it: &asked
    <<: *healthy
    command: cmake -S . -B build -DTABLES=ON
    files:
      after.cmake: |
        file(WRITE ${PROJECT_SOURCE_DIR}/codec/tables/CodecTablesConfig.cmake "")
  earlier-target-installs-it:
    <<: *asked
    files:
      before.cmake: |
        add_custom_target(tables COMMAND ${CMAKE_COMMAND} -E make_directory stage
          COMMAND ${CMAKE_COMMAND} -E touch stage/CodecTablesConfig.cmake)
      after.cmake: |
        add_dependencies(codec tables)
  own-step-brings-it:
    <<: *asked
    files:
      after.cmake: |
        ExternalProject_Add_Step(codec tables DEPENDERS configure COMMAND mkdir -p <SOURCE_DIR>/tables
          COMMAND touch <SOURCE_DIR>/tables/CodecTablesConfig.cmake)
  outer-configure-fills-its-build-folder:
    <<: *healthy
    files:
      after.cmake: |
        file(WRITE ${PROJECT_BINARY_DIR}/codec-prefix/src/codec-build/settings.cmake "")
      codec/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(codec C)
        include(${CMAKE_BINARY_DIR}/settings.cmake)
