about: A custom command runs a script whose first line gives env an absent interpreter and an option.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo NONE)
    add_custom_target(generate ALL COMMAND ${CMAKE_SOURCE_DIR}/gen.sh)
setup: |
  chmod +x gen.sh
cases:
  absent:
    files:
      gen.sh: |
        #!/usr/bin/env python2.6 -u
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No such file
    names: python2.6
  installed:
    files:
      gen.sh: |
        #!/usr/bin/env sh
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  split-by-env:
    files:
      gen.sh: |
        #!/usr/bin/env -S sh -e
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
