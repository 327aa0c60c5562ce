about: The helper modules are a submodule, which the release archive holds as an empty folder. After https://github.com/open-eid/libdigidoc/issues/3
files:
  .gitmodules: "[submodule \"cmake\"]\n\tpath = cmake\n\turl = ../build-modules.git\n"
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(sealdoc VERSION 2.3.1 LANGUAGES C)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake/modules)
    include(GNUInstallDirs)
    include(BuildStamp)
    option(SEALDOC_TOOL "Command line program" ON)
    add_subdirectory(lib)
  lib/CMakeLists.txt: |
    add_library(sealdoc seal.c)
    target_compile_definitions(sealdoc PRIVATE STAMP="${BUILD_STAMP}")
    install(TARGETS sealdoc DESTINATION ${CMAKE_INSTALL_LIBDIR})
  lib/seal.c: |
    const char *seal_version(void) { return STAMP; }
setup: |
  mkdir -p cmake
cases:
  folder-empty:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: include could not find requested file
    names: BuildStamp|submodule
  submodule-present:
    files:
      cmake/modules/BuildStamp.cmake: |
        set(BUILD_STAMP "${PROJECT_VERSION}.0")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  packager-supplies-the-modules:
    files:
      distro/BuildStamp.cmake: |
        set(BUILD_STAMP "${PROJECT_VERSION}-distro")
    command: cmake -S . -B build -DCMAKE_MODULE_PATH=$PROJECT/distro
    then: cmake --build build
    expect: pass
