about: Programs that configuring makes, downloads that make more targets, and chores that make headers.
needs:
- debian
files:
  main.c: |
    int main(void) { return 0; }
  tool.sh: |
    #!/bin/sh
    echo 1
cases:
  install:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C)
        file(INSTALL DESTINATION ${CMAKE_BINARY_DIR}/t TYPE PROGRAM FILES tool.sh)
        execute_process(COMMAND ${CMAKE_BINARY_DIR}/t/tool.sh OUTPUT_VARIABLE out RESULT_VARIABLE res)
        if(NOT res EQUAL 0)
          message(FATAL_ERROR "the tool failed: ${res}")
        endif()
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  bootstrap-sets-mode:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C)
        execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/boot.sh OUTPUT_VARIABLE log)
        execute_process(COMMAND ${CMAKE_SOURCE_DIR}/tool.sh OUTPUT_VARIABLE out RESULT_VARIABLE res)
        if(NOT res EQUAL 0)
          message(FATAL_ERROR "the tool failed: ${res}")
        endif()
      boot.sh: |
        cd "$(dirname "$0")"
        chmod +x *.sh
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  bootstrap-installs-home:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C)
        execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/boot.sh)
        execute_process(COMMAND $ENV{HOME}/.local/bin/tool OUTPUT_VARIABLE out RESULT_VARIABLE res)
        if(NOT res EQUAL 0)
          message(FATAL_ERROR "the tool failed: ${res}")
        endif()
      boot.sh: |
        install -D /bin/true "$HOME/.local/bin/tool"
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  nested-install:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C)
        execute_process(COMMAND ${CMAKE_COMMAND} -S ${CMAKE_SOURCE_DIR}/t -B ${CMAKE_BINARY_DIR}/t)
        execute_process(COMMAND ${CMAKE_COMMAND} --build ${CMAKE_BINARY_DIR}/t)
        execute_process(COMMAND ${CMAKE_SOURCE_DIR}/bin/gen OUTPUT_VARIABLE out RESULT_VARIABLE res)
        if(NOT res EQUAL 0)
          message(FATAL_ERROR "the tool failed: ${res}")
        endif()
      t/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(t C)
        set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_SOURCE_DIR}/../bin)
        add_executable(gen ../main.c)
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  venv-rel:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C)
        execute_process(COMMAND /usr/bin/python3 -m venv --without-pip .venv)
        execute_process(COMMAND ${CMAKE_SOURCE_DIR}/.venv/bin/python -V OUTPUT_VARIABLE out RESULT_VARIABLE res)
        if(NOT res EQUAL 0)
          message(FATAL_ERROR "the tool failed: ${res}")
        endif()
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  errfile:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C)
        execute_process(COMMAND ${CMAKE_SOURCE_DIR}/tool.sh ERROR_FILE ${CMAKE_BINARY_DIR}/e.txt)
        file(READ ${CMAKE_BINARY_DIR}/e.txt e)
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  yaml-cpp-tools:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C)
        include(FetchContent)
        FetchContent_Declare(dep URL file://${CMAKE_SOURCE_DIR}/jbeder/yaml-cpp/release.tar)
        FetchContent_MakeAvailable(dep)
        add_executable(app main.c)
        set_target_properties(yaml-cpp parse sandbox read PROPERTIES FOLDER third_party)
      up/CMakeLists.txt: |
        # as util/CMakeLists.txt of yaml-cpp 0.6
        add_library(yaml-cpp INTERFACE)
        foreach(tool parse sandbox read)
          add_executable(${tool} ${CMAKE_SOURCE_DIR}/main.c)
        endforeach()
    setup: mkdir -p jbeder/yaml-cpp; tar cf jbeder/yaml-cpp/release.tar up
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  ctest-dashboards:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C)
        include(FetchContent)
        FetchContent_Declare(dep URL file://${CMAKE_SOURCE_DIR}/jbeder/yaml-cpp/release.tar)
        FetchContent_MakeAvailable(dep)
        add_executable(app main.c)
        set_target_properties(Continuous Experimental Nightly NightlyMemoryCheck PROPERTIES FOLDER CTest)
      up/CMakeLists.txt: |
        project(YAML_CPP C)
        include(CTest)
        add_library(yaml-cpp INTERFACE)
    setup: mkdir -p jbeder/yaml-cpp; tar cf jbeder/yaml-cpp/release.tar up
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  spdlog-catch:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C)
        set(SPDLOG_BUILD_TESTS ON)
        include(FetchContent)
        FetchContent_Declare(dep URL file://${CMAKE_SOURCE_DIR}/gabime/spdlog/release.tar)
        FetchContent_MakeAvailable(dep)
        add_executable(app main.c)
        target_link_libraries(app spdlog Catch2::Catch2WithMain)
      up/CMakeLists.txt: |
        # spdlog fetches Catch2 for SPDLOG_BUILD_TESTS
        add_library(spdlog INTERFACE)
        add_library(Catch2WithMain INTERFACE)
        add_library(Catch2::Catch2WithMain ALIAS Catch2WithMain)
    setup: mkdir -p gabime/spdlog; tar cf gabime/spdlog/release.tar up
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  global-imports:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo C)
        set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
        include(FetchContent)
        FetchContent_Declare(dep URL file://${CMAKE_SOURCE_DIR}/gabime/spdlog/release.tar)
        FetchContent_MakeAvailable(dep)
        add_executable(app main.c)
        target_link_libraries(app spdlog Threads::Threads)
      up/CMakeLists.txt: |
        find_package(Threads REQUIRED)
        add_library(spdlog INTERFACE)
    setup: mkdir -p gabime/spdlog; tar cf gabime/spdlog/release.tar up
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  chore-with-declared-byproduct:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C)
        add_executable(app main.c)
        target_include_directories(app PRIVATE ${CMAKE_BINARY_DIR})
        add_custom_target(generate_wire_format COMMAND touch tables.h BYPRODUCTS tables.h)
      main.c: |
        #include "tables.h"
        int main(void) { return 0; }
    then: cmake --build build --target generate_wire_format && cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
  chore-invoked-src:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C)
        add_executable(app main.c)
        add_custom_target(embed_docs COMMAND touch ${CMAKE_SOURCE_DIR}/tables.h)
        add_custom_command(TARGET app PRE_BUILD COMMAND true)
        add_custom_target(pre COMMAND ${CMAKE_COMMAND} --build . --target embed_docs)
        add_dependencies(app pre)
      main.c: |
        #include "tables.h"
        int main(void) { return 0; }
    then: cmake --build build
    command: cmake -S . -B build
    expect: pass
    may_warn: true
