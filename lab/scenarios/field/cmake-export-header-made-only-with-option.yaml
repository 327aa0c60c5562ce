about: An applet that is always built includes the export header of the tools library, which is generated only when the tools
  option is on. https://github.com/Kitware/kwiver/issues/747
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(vista LANGUAGES CXX)
    option(VISTA_ENABLE_TOOLS "Build the command line tools" OFF)
    include(GenerateExportHeader)
    function(vista_add_library name)
      add_library(${name} SHARED ${ARGN})
      generate_export_header(${name})
    endfunction()
    include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    if(VISTA_ENABLE_TOOLS)
      add_subdirectory(tools)
    endif()
    add_subdirectory(core)
  tools/CMakeLists.txt: |
    vista_add_library(vista_applet applet.cxx)
  tools/applet.h: |
    #include <tools/vista_applet_export.h>
    struct VISTA_APPLET_EXPORT applet { int run(); };
  tools/applet.cxx: |
    #include "applet.h"
    int applet::run() { return 0; }
  core/CMakeLists.txt: |
    set(sources core.cxx)
    list(APPEND sources dump_applet.cxx)
    vista_add_library(vista_core ${sources})
  core/core.cxx: |
    #include <core/vista_core_export.h>
    VISTA_CORE_EXPORT int version() { return 1; }
  core/dump_applet.cxx: |
    #include <tools/applet.h>
    struct dump : applet {};
cases:
  tools-off:
    command: cmake -S . -B build -DVISTA_ENABLE_TOOLS=OFF
    then: cmake --build build
    expect: block
    symptom: 'vista_applet_export\.h: No such'
    names: vista_applet_export|VISTA_ENABLE_TOOLS
  fixed:
    files:
      core/CMakeLists.txt: |
        set(sources core.cxx)
        if(VISTA_ENABLE_TOOLS)
          list(APPEND sources dump_applet.cxx)
        endif()
        vista_add_library(vista_core ${sources})
    command: cmake -S . -B build -DVISTA_ENABLE_TOOLS=OFF
    then: cmake --build build
    expect: pass
  tools-on:
    command: cmake -S . -B build -DVISTA_ENABLE_TOOLS=ON
    then: cmake --build build
    expect: pass
