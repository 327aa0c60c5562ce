about: A custom command depends on a file, runs a script or imports a module that is not there.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p C)
    include(part.cmake)
  main.c: |
    int main(void) { return 0; }
  lib.c: |
    int f(void) { return 0; }
setup: |
  # A .pth file in the machine's own Python could supply any module.
  python3 -m venv --without-pip ~/env
cases:
  file-is-absent:
    files:
      part.cmake: |
        add_custom_command(OUTPUT gen.c COMMAND ${CMAKE_COMMAND} -E touch gen.c DEPENDS ${CMAKE_SOURCE_DIR}/schema.txt)
        add_executable(app main.c gen.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No rule to make target
    names: schema
  relative-file-under-ninja:
    files:
      part.cmake: |
        add_custom_command(OUTPUT gen.c COMMAND ${CMAKE_COMMAND} -E touch gen.c DEPENDS schema.txt)
        add_executable(app main.c gen.c)
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: missing and no known rule
    names: schema
  target-is-made-later:
    files:
      part.cmake: |
        add_custom_command(OUTPUT gen.c COMMAND ${CMAKE_COMMAND} -E touch gen.c DEPENDS tool)
        add_executable(app main.c gen.c)
        add_executable(tool main.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  files-of-the-configure:
    files:
      part.cmake: |
        configure_file(lib.c x.txt)
        file(GENERATE OUTPUT y.txt CONTENT y)
        add_custom_command(OUTPUT gen.c COMMAND ${CMAKE_COMMAND} -E touch gen.c DEPENDS x.txt ${CMAKE_BINARY_DIR}/y.txt ${CMAKE_SOURCE_DIR} ${CMAKE_COMMAND} CMakeLists.txt ${CMAKE_BINARY_DIR}/CMakeCache.txt)
        add_executable(app main.c gen.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  an-earlier-step-writes-it:
    files:
      part.cmake: |
        add_custom_target(pre COMMAND sh -c "touch ${CMAKE_SOURCE_DIR}/s.txt" VERBATIM)
        add_custom_command(OUTPUT gen.c COMMAND ${CMAKE_COMMAND} -E touch gen.c DEPENDS ${CMAKE_SOURCE_DIR}/s.txt)
        add_executable(app main.c gen.c)
        add_dependencies(app pre)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  post-build-ignores-depends:
    files:
      part.cmake: |
        add_executable(app main.c)
        add_custom_command(TARGET app POST_BUILD COMMAND true DEPENDS nope.txt)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  script-is-absent:
    files:
      part.cmake: |
        find_package(Python3 REQUIRED)
        add_custom_command(OUTPUT gen.c COMMAND ${Python3_EXECUTABLE} ${CMAKE_SOURCE_DIR}/tools/gen.py gen.c)
        add_executable(app main.c gen.c)
    command: cmake -S . -B build -DPython3_EXECUTABLE=$HOME/env/bin/python
    then: cmake --build build
    expect: block
    symptom: can't open file
    names: gen.py
  import-is-absent:
    files:
      part.cmake: |
        find_package(Python3 REQUIRED)
        add_custom_command(OUTPUT gen.c COMMAND ${Python3_EXECUTABLE} ${CMAKE_SOURCE_DIR}/gen.py gen.c)
        add_executable(app main.c gen.c)
      gen.py: |
        import sys
        import makozz
        open(sys.argv[1],'w')
    command: cmake -S . -B build -DPython3_EXECUTABLE=$HOME/env/bin/python
    then: cmake --build build
    expect: block
    symptom: No module named
    names: makozz
  import-is-on-pythonpath:
    files:
      part.cmake: |
        find_package(Python3 REQUIRED)
        add_custom_command(OUTPUT gen.c COMMAND ${Python3_EXECUTABLE} ${CMAKE_SOURCE_DIR}/gen.py gen.c)
        add_executable(app main.c gen.c)
      gen.py: |
        import makozz
        open('gen.c','w')
      v/makozz.py: ''
    env:
      PYTHONPATH: $PROJECT/v
    command: cmake -S . -B build -DPython3_EXECUTABLE=$HOME/env/bin/python
    then: cmake --build build
    expect: pass
  import-is-beside-the-script:
    files:
      part.cmake: |
        find_package(Python3 REQUIRED)
        add_custom_command(OUTPUT gen.c COMMAND ${Python3_EXECUTABLE} ${CMAKE_SOURCE_DIR}/gen.py gen.c)
        add_executable(app main.c gen.c)
      gen.py: |
        import os, helper
        from pkg import x
        open('gen.c','w')
      helper.py: ''
      pkg/x.py: ''
    command: cmake -S . -B build -DPython3_EXECUTABLE=$HOME/env/bin/python
    then: cmake --build build
    expect: pass
  import-is-optional:
    files:
      part.cmake: |
        find_package(Python3 REQUIRED)
        add_custom_command(OUTPUT gen.c COMMAND ${Python3_EXECUTABLE} ${CMAKE_SOURCE_DIR}/gen.py gen.c)
        add_executable(app main.c gen.c)
      gen.py: |
        try:
          import makozz
        except ImportError: pass
        open('gen.c','w')
    command: cmake -S . -B build -DPython3_EXECUTABLE=$HOME/env/bin/python
    then: cmake --build build
    expect: pass
  copied-file-is-absent:
    files:
      part.cmake: |
        add_executable(app main.c)
        add_custom_command(TARGET app POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_SOURCE_DIR}/data.bin ${CMAKE_BINARY_DIR})
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Error copying
    names: data.bin
  copied-files-are-built:
    files:
      part.cmake: |
        add_executable(app main.c)
        set_target_properties(app PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_SOURCE_DIR}/bin LINK_FLAGS -Wl,-Map=${CMAKE_SOURCE_DIR}/bin/app.map)
        add_custom_command(TARGET app POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_SOURCE_DIR}/bin/app ${CMAKE_SOURCE_DIR}/bin/app.map ${CMAKE_BINARY_DIR})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  script-is-not-executable:
    files:
      part.cmake: |
        add_executable(app main.c)
        add_custom_command(TARGET app POST_BUILD COMMAND ${CMAKE_SOURCE_DIR}/s.sh)
      s.sh: |
        #!/bin/sh
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Permission denied
    names: s.sh
  interpreter-is-absent:
    files:
      part.cmake: |
        add_executable(app main.c)
        add_custom_command(TARGET app POST_BUILD COMMAND ${CMAKE_SOURCE_DIR}/s.sh)
      s.sh: |
        #!/usr/bin/env rubyzz
    setup: chmod +x s.sh
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No such file
    names: rubyzz
  script-can-start:
    files:
      part.cmake: |
        add_executable(app main.c)
        add_custom_command(TARGET app POST_BUILD COMMAND ${CMAKE_SOURCE_DIR}/s.sh)
      s.sh: |
        #!/usr/bin/env sh
    setup: chmod +x s.sh
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
