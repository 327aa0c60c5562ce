about: The project's find module reads a library's version from a header that no longer holds it in the new release, so the
  version comes out empty and is refused. After https://github.com/PoseLib/PoseLib/pull/207
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(resection CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(Matrices 3.1 REQUIRED)
    add_library(resection solve.cpp)
    target_link_libraries(resection PUBLIC Matrices::Matrices)
  solve.cpp: |
    #include <matrices/core.h>
    int solve() { return MATRICES_MAJOR; }
  cmake/FindMatrices.cmake: |
    find_path(Matrices_INCLUDE_DIR matrices/core.h)
    if(Matrices_INCLUDE_DIR)
      file(READ ${Matrices_INCLUDE_DIR}/matrices/macros.h text)
      foreach(part MAJOR MINOR)
        string(REGEX MATCH "MATRICES_${part} +([0-9]+)" hit "${text}")
        set(number_${part} "${CMAKE_MATCH_1}")
      endforeach()
      set(Matrices_VERSION "${number_MAJOR}.${number_MINOR}")
    endif()
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Matrices REQUIRED_VARS Matrices_INCLUDE_DIR VERSION_VAR Matrices_VERSION)
    add_library(Matrices::Matrices INTERFACE IMPORTED)
    target_include_directories(Matrices::Matrices INTERFACE ${Matrices_INCLUDE_DIR})
setup: |
  for v in 3 5; do
    p=~/matrices-$v; mkdir -p $p/include/matrices $p/share/cmake/Matrices
    echo '#include "macros.h"' > $p/include/matrices/core.h
    printf '#define MATRICES_MAJOR %s\n#define MATRICES_MINOR 4\n' $v > $p/include/matrices/macros.h
    cat > $p/share/cmake/Matrices/MatricesConfig.cmake <<END
  add_library(Matrices::Matrices INTERFACE IMPORTED)
  set_target_properties(Matrices::Matrices PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "$p/include")
  END
    cat > $p/share/cmake/Matrices/MatricesConfigVersion.cmake <<END
  set(PACKAGE_VERSION $v.4)
  if(NOT PACKAGE_FIND_VERSION VERSION_GREATER PACKAGE_VERSION)
    set(PACKAGE_VERSION_COMPATIBLE TRUE)
  endif()
  END
  done
  cd ~/matrices-5/include/matrices
  mv macros.h release.h
  echo '#include "release.h"' > macros.h
cases:
  new-release:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/matrices-5
    then: cmake --build build
    expect: block
    symptom: unsuitable version
    names: Matrices
  package-file-instead:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(resection CXX)
        list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
        find_package(Matrices 3.1 REQUIRED CONFIG)
        add_library(resection solve.cpp)
        target_link_libraries(resection PUBLIC Matrices::Matrices)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/matrices-5
    then: cmake --build build
    expect: pass
  old-release:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/matrices-3
    then: cmake --build build
    expect: pass
