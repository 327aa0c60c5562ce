about: An installed copy of a header library is found in place of the bundled one, but its package file sets only the singular
  include variable and the project reads the plural. After https://github.com/facebookarchive/caffe2/issues/738
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(layers CXX)
    include(cmake/Dependencies.cmake)
    add_library(layers STATIC dense.cpp)
  cmake/Dependencies.cmake: |
    find_package(Algebra3 QUIET)
    if(Algebra3_FOUND)
      include_directories(SYSTEM ${ALGEBRA3_INCLUDE_DIRS})
    else()
      include_directories(SYSTEM ${PROJECT_SOURCE_DIR}/third_party/algebra)
    endif()
  dense.cpp: |
    #include <Algebra/Dense.h>
    int width() { return algebra::lanes; }
  third_party/algebra/Algebra/Dense.h: |
    namespace algebra { const int lanes = 4; }
setup: |
  mkdir -p ~/site/include ~/site/share/Algebra3
  cp -r third_party/algebra ~/site/include/algebra3
  echo "set(ALGEBRA3_INCLUDE_DIR $HOME/site/include/algebra3)" > ~/site/share/Algebra3/Algebra3Config.cmake
cases:
  installed-copy-found:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/site
    then: cmake --build build
    expect: block
    symptom: 'Algebra/Dense.h: No such file'
    names: Algebra|Dense
  singular-variable-read:
    files:
      cmake/Dependencies.cmake: |
        find_package(Algebra3 QUIET)
        if(Algebra3_FOUND)
          include_directories(SYSTEM ${ALGEBRA3_INCLUDE_DIR})
        else()
          include_directories(SYSTEM ${PROJECT_SOURCE_DIR}/third_party/algebra)
        endif()
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/site
    then: cmake --build build
    expect: pass
  bundled-copy:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/site -DCMAKE_DISABLE_FIND_PACKAGE_Algebra3=ON
    then: cmake --build build
    expect: pass
