about: >
  The version is read from git describe. A clone that has no tags gives an empty answer, which the
  version module refuses. https://github.com/openmc-dev/openmc/issues/3318
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(particles C)
    include(cmake/Modules/Version.cmake)
    configure_file(include/version.h.in include/version.h @ONLY)
    add_executable(particles src/main.c)
    target_include_directories(particles PRIVATE ${PROJECT_BINARY_DIR}/include)
  cmake/Modules/Version.cmake: |
    if(EXISTS ${PROJECT_SOURCE_DIR}/RELEASE)
      file(STRINGS ${PROJECT_SOURCE_DIR}/RELEASE described LIMIT_COUNT 1)
    else()
      find_package(Git REQUIRED)
      execute_process(COMMAND ${GIT_EXECUTABLE} describe --tags --dirty
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        OUTPUT_VARIABLE described OUTPUT_STRIP_TRAILING_WHITESPACE)
    endif()
    if(described MATCHES "^v([0-9]+\\.[0-9]+\\.[0-9]+)")
      set(PARTICLES_VERSION ${CMAKE_MATCH_1})
    else()
      message(FATAL_ERROR "Cannot read a release number from '${described}'")
    endif()
  include/version.h.in: |
    #define PARTICLES_VERSION "@PARTICLES_VERSION@"
  src/main.c: |
    #include "version.h"
    int main(void) { return sizeof PARTICLES_VERSION < 2; }
setup: |
  git init -q .
  git add CMakeLists.txt cmake include src
  git -c user.name=builder -c user.email=builder@example.invalid commit -qm start
cases:
  no-tags:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Cannot read a release number
    names: (?i)describe|\btags?\b|release number
  fixed:
    setup: git tag v0.15.1
    command: cmake -S . -B build
    then: cmake --build build && build/particles
    expect: pass
  no-tags-but-a-release-file:
    files:
      RELEASE: |
        v0.15.1
    command: cmake -S . -B build
    then: cmake --build build && build/particles
    expect: pass
