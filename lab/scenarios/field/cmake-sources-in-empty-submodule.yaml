about: A library lists source files of a submodule through an included file. The clone was not recursive. https://github.com/luxonis/depthai-core/issues/39
needs:
- debian
files:
  .gitmodules: "[submodule \"shared/cam-shared\"]\n\tpath = shared/cam-shared\n\turl = ../cam-shared.git\n[submodule \"tests/fixtures\"\
    ]\n\tpath = tests/fixtures\n\turl = ../cam-fixtures.git\n"
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(camcore VERSION 0.4 LANGUAGES CXX C)
    option(CAM_BUILD_TESTS "Make the tests" OFF)
    include(${CMAKE_CURRENT_LIST_DIR}/shared/cam-shared.cmake)
    set(TARGET_NAME ${PROJECT_NAME})
    add_library(${TARGET_NAME} ${CAM_SHARED_SOURCES} src/device.cpp)
    if(CAM_BUILD_TESTS)
      add_executable(camtest tests/fixtures/main.cpp)
    endif()
  shared/cam-shared.cmake: |
    set(CAM_SHARED_FOLDER ${CMAKE_CURRENT_LIST_DIR}/cam-shared)
    set(CAM_SHARED_SOURCES ${CAM_SHARED_FOLDER}/src/general/blob_writer.cpp)
    find_package(Git)
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse HEAD WORKING_DIRECTORY ${CAM_SHARED_FOLDER}
        OUTPUT_VARIABLE CAM_SHARED_COMMIT ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
    endif()
  src/device.cpp: |
    int write_blob();
    int boot() { return write_blob(); }
setup: mkdir -p shared/cam-shared tests/fixtures
cases:
  not-checked-out:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Cannot find source file
    names: submodule|cam-shared|blob_writer
  fixed:
    setup: |
      mkdir -p shared/cam-shared/src/general
      echo 'int write_blob() { return 0; }' > shared/cam-shared/src/general/blob_writer.cpp
      echo 'int main() {}' > tests/fixtures/main.cpp
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  only-test-submodule-empty:
    setup: |
      mkdir -p shared/cam-shared/src/general
      echo 'int write_blob() { return 0; }' > shared/cam-shared/src/general/blob_writer.cpp
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
