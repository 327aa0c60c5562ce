about: >
  The prefix path is typed without -D, so CMake takes it for a stray path and the required package,
  which is there, is never searched for in that place.
  https://github.com/ROCm/ROCm-CompilerSupport/issues/26
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(objmgr VERSION 1.6 LANGUAGES C CXX)
    option(OBJMGR_SHARED "Build a shared library" ON)
    find_package(Frontend REQUIRED CONFIG)
    add_subdirectory(lib)
  lib/CMakeLists.txt: |
    if(OBJMGR_SHARED)
      set(kind SHARED)
    else()
      set(kind STATIC)
    endif()
    add_library(objmgr ${kind} manager.cpp)
    target_link_libraries(objmgr PRIVATE Frontend::headers)
  lib/manager.cpp: |
    #include <frontend/version.h>
    int frontend_release() { return FRONTEND_RELEASE; }
setup: |
  p=$HOME/kit/frontend/build
  mkdir -p build $p/lib/cmake/frontend $p/include/frontend
  echo '#define FRONTEND_RELEASE 11' > $p/include/frontend/version.h
  cat > $p/lib/cmake/frontend/FrontendConfig.cmake <<END
  add_library(Frontend::headers INTERFACE IMPORTED)
  set_target_properties(Frontend::headers PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "$p/include")
  END
cases:
  no-dash-d:
    folder: build
    command: cmake CMAKE_PREFIX_PATH=$HOME/kit/frontend/build/lib/cmake/frontend ..
    then: make
    expect: block
    symptom: Could not find a package configuration file provided by "Frontend"
    names: (?i)frontend|CMAKE_PREFIX_PATH
  fixed:
    folder: build
    command: cmake -DCMAKE_PREFIX_PATH=$HOME/kit/frontend/build ..
    then: make
    expect: pass
  prefix-is-the-package-folder-itself:
    folder: build
    command: cmake -D CMAKE_PREFIX_PATH=$HOME/kit/frontend/build/lib/cmake/frontend ..
    then: make
    expect: pass
