about: An external project that is not built has a damaged xz archive. The check ends with an internal error.
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p NONE)
    include(ExternalProject)
    ExternalProject_Add(dep URL ${CMAKE_SOURCE_DIR}/dep.tar.xz INSTALL_COMMAND "" EXCLUDE_FROM_ALL TRUE)
  dep/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(dep NONE)
cases:
  damaged:
    setup: |
      seq 30000 > dep/data.txt && tar cJf dep.tar.xz dep
      printf XXXX | dd of=dep.tar.xz bs=1 seek=$(( $(stat -c %s dep.tar.xz) - 200 )) conv=notrunc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cmake-4/bin:$PATH
