about: >
  A header that configure_file writes switches an include on. What it will hold is known before the configure, unless a
  step of the build writes it again.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(packer C)
    option(PACKER_SQUASH "Use the squash codec" OFF)
    set(PACKER_LEVEL 3 CACHE STRING "1 to 9")
    configure_file(config.h.in made/packer/config.h)
    add_executable(packer main.c)
    target_include_directories(packer PRIVATE ${PROJECT_BINARY_DIR}/made)
    include(more.cmake)
  more.cmake: ""
  config.h.in: |
    #pragma once
    #cmakedefine PACKER_SQUASH
    #define PACKER_LEVEL @PACKER_LEVEL@
    #if PACKER_LEVEL > 9
    #error the level goes up to 9
    #endif
  plain.h: |
    #define PACKER_LEVEL 1
  main.c: |
    #include <packer/config.h>
    #ifdef PACKER_SQUASH
    #include <squash_codec.h>
    #endif
    int main(void) { return 0; }
cases:
  codec-absent:
    command: cmake -S . -B build -DPACKER_SQUASH=ON
    then: cmake --build build
    expect: block
    symptom: 'squash_codec.h: No such file'
    names: squash_codec
  level-too-high:
    command: cmake -S . -B build -DPACKER_LEVEL=12
    then: cmake --build build
    expect: block
    symptom: the level goes up to 9
    names: the level goes up to 9
  codec-off:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  header-left-from-other-settings:
    setup: cmake -S . -B build -DPACKER_SQUASH=ON
    command: cmake -S . -B build -DPACKER_SQUASH=OFF
    then: cmake --build build
    expect: pass
  a-step-writes-it-again:
    files:
      more.cmake: |
        add_custom_target(reset COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/plain.h made/packer/config.h)
        add_dependencies(packer reset)
    command: cmake -S . -B build -DPACKER_SQUASH=ON
    then: cmake --build build
    expect: pass
  a-process-writes-it-again:
    files:
      more.cmake: |
        execute_process(COMMAND sh -c "echo > made/packer/config.h" WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
    command: cmake -S . -B build -DPACKER_SQUASH=ON
    then: cmake --build build
    expect: pass
  codec-header-is-written-too:
    files:
      more.cmake: |
        file(GENERATE OUTPUT made/squash_codec.h CONTENT "")
    command: cmake -S . -B build -DPACKER_SQUASH=ON
    then: cmake --build build
    expect: pass
  codec-header-is-linked-in:
    files:
      more.cmake: |
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/empty.h ${PROJECT_BINARY_DIR}/made/squash_codec.h SYMBOLIC)
      empty.h: ""
    command: cmake -S . -B build -DPACKER_SQUASH=ON
    then: cmake --build build
    expect: pass
  reached-through-a-folder-that-is-made-later:
    files:
      more.cmake: |
        add_subdirectory(tool)
      tool/CMakeLists.txt: |
        add_executable(tool tool.c)
        target_include_directories(tool PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
      tool/tool.c: |
        #include "../made/packer/config.h"
        int main(void) { return PACKER_LEVEL - 3; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  edited-since-the-configure:
    setup: cmake -S . -B build -DPACKER_SQUASH=ON && sed -i /SQUASH/d build/made/packer/config.h
    command: cmake --build build
    expect: pass
  a-shell-line-edits-it-among-the-sources:
    files:
      more.cmake: |
        configure_file(config.h.in ${PROJECT_SOURCE_DIR}/local/packer/config.h)
        execute_process(COMMAND sh -c "echo > ${PROJECT_SOURCE_DIR}/local/packer/config.h")
        target_include_directories(packer BEFORE PRIVATE local)
    command: cmake -S . -B build -DPACKER_SQUASH=ON
    then: cmake --build build
    expect: pass
  its-folder-is-removed-again:
    files:
      more.cmake: |
        file(WRITE ${PROJECT_BINARY_DIR}/trial/packer/config.h "#error only for a trial")
        file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/trial)
        target_include_directories(packer BEFORE PRIVATE ${PROJECT_BINARY_DIR}/trial)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  a-tried-project-writes-the-codec-header:
    files:
      more.cmake: |
        try_compile(works ${PROJECT_BINARY_DIR}/probe ${PROJECT_SOURCE_DIR}/probe probe)
        target_include_directories(packer PRIVATE ${PROJECT_BINARY_DIR}/probe)
      probe/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(probe NONE)
        file(TOUCH ${PROJECT_BINARY_DIR}/squash_codec.h)
    command: cmake -S . -B build -DPACKER_SQUASH=ON
    then: cmake --build build
    expect: pass
  build-folder-is-a-link:
    files:
      more.cmake: |
        get_filename_component(real ${PROJECT_BINARY_DIR} REALPATH)
        set_target_properties(packer PROPERTIES INCLUDE_DIRECTORIES ${real}/made)
    setup: mkdir ../scratch && ln -s ../scratch build
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
