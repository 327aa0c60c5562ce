about: The archive on disk is stale. The configure replaces it with one that CMake 4 accepts.
needs:
- cmake-4
files:
  dep-1.0/CMakeLists.txt: |
    cmake_minimum_required(VERSION 2.8)
    project(dep NONE)
  patches/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(dep NONE)
cases:
  download:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p NONE)
        include(ExternalProject)
        file(DOWNLOAD file://${CMAKE_SOURCE_DIR}/mirror/dep-2.tar.gz ${CMAKE_SOURCE_DIR}/dep.tar.gz)
        ExternalProject_Add(dep URL ${CMAKE_SOURCE_DIR}/dep.tar.gz INSTALL_COMMAND "" )
    setup: |
      tar czf dep.tar.gz dep-1.0 && rm -r dep-1.0
      mkdir mirror && tar czf mirror/dep-2.tar.gz patches
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cmake-4/bin:$PATH
  repack:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p NONE)
        include(ExternalProject)
        file(ARCHIVE_CREATE OUTPUT ${CMAKE_SOURCE_DIR}/dep.tar.gz PATHS ${CMAKE_SOURCE_DIR}/patches FORMAT gnutar COMPRESSION GZip WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
        ExternalProject_Add(dep URL ${CMAKE_SOURCE_DIR}/dep.tar.gz INSTALL_COMMAND "" )
    setup: |
      tar czf dep.tar.gz dep-1.0 && rm -r dep-1.0
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cmake-4/bin:$PATH
