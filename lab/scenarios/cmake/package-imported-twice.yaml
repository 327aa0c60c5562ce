about: >
  A package's config file, or a find module, makes its imported target without asking whether it is there.
  A second find_package in the same directory or below stops the configure.
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(viewer NONE)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    list(APPEND CMAKE_PREFIX_PATH ${PROJECT_SOURCE_DIR}/../prefix)
    if(CHILD_FIRST)
      add_subdirectory(plugin)
    endif()
    find_package(Mesh REQUIRED)
    if(NOT CHILD_FIRST)
      add_subdirectory(plugin)
    endif()
  plugin/CMakeLists.txt: |
    find_package(Mesh REQUIRED)
  config.txt: |
    add_library(Mesh::mesh INTERFACE IMPORTED)
  install.sh: |
    mkdir -p ../prefix && cp config.txt ../prefix/MeshConfig.cmake
cases:
  config-file:
    setup: sh install.sh
    command: cmake -S . -B build
    expect: block
    symptom: (?s)cannot create imported target "Mesh::mesh"
    names: MeshConfig.cmake is read a second time
  find-module:
    files:
      cmake/FindMesh.cmake: |
        set(Mesh_FOUND TRUE)
        add_library(Mesh::mesh INTERFACE IMPORTED)
    command: cmake -S . -B build
    expect: block
    symptom: (?s)cannot create imported target "Mesh::mesh"
    names: NOT TARGET Mesh::mesh
  fixed:
    files:
      plugin/CMakeLists.txt: |
        if(NOT TARGET Mesh::mesh)
          find_package(Mesh REQUIRED)
        endif()
    setup: sh install.sh
    command: cmake -S . -B build
    expect: pass
  first-import-is-out-of-sight:
    setup: sh install.sh
    command: cmake -S . -B build -DCHILD_FIRST=ON
    expect: pass
  guarded-by-its-found-variable:
    files:
      config.txt: |
        if(Mesh_FOUND)
          return()
        endif()
        add_library(Mesh::mesh INTERFACE IMPORTED)
    setup: sh install.sh
    command: cmake -S . -B build
    expect: pass
  guarded-by-include-guard:
    files:
      config.txt: |
        include_guard(DIRECTORY)
        add_library(Mesh::mesh INTERFACE IMPORTED)
    setup: sh install.sh
    command: cmake -S . -B build
    expect: pass
