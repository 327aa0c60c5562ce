about: >
  The bindings require their core library through a find module. The library was built in its own
  checkout and never installed, so neither its header nor its library is found.
  https://github.com/ogmacorp/PyOgmaNeo2/issues/1
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(pysparsenet CXX)
    list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/CMake")
    if(NOT CMAKE_BUILD_TYPE)
      set(CMAKE_BUILD_TYPE Debug)
    endif()
    find_package(SparseNet REQUIRED)
    add_library(pysparsenet MODULE source/wrap.cpp)
    target_include_directories(pysparsenet PRIVATE ${SPARSENET_INCLUDE_DIR})
    target_link_libraries(pysparsenet PRIVATE ${SPARSENET_LIBRARY})
  CMake/FindSparseNet.cmake: |
    set(_places $ENV{HOME}/.local /usr/local /opt/sparsenet)
    find_path(SPARSENET_INCLUDE_DIR sparsenet/Layer.h PATHS ${_places} PATH_SUFFIXES include source)
    find_library(SPARSENET_LIBRARY NAMES SparseNet PATHS ${_places} PATH_SUFFIXES lib build)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(SparseNet REQUIRED_VARS SPARSENET_LIBRARY SPARSENET_INCLUDE_DIR)
  source/wrap.cpp: |
    #include <sparsenet/Layer.h>
    extern "C" int wrap_step() { return layer_step(); }
setup: |
  c=$HOME/src/SparseNet
  mkdir -p $c/source/sparsenet $c/build
  echo 'int layer_step();' > $c/source/sparsenet/Layer.h
  echo 'int layer_step() { return 0; }' | g++ -xc++ -shared -fPIC - -o $c/build/libSparseNet.so
cases:
  not-installed:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Could NOT find SparseNet
    names: (?i)sparsenet
  fixed:
    setup: |
      mkdir -p $HOME/.local/include $HOME/.local/lib
      cp -r $HOME/src/SparseNet/source/sparsenet $HOME/.local/include/
      cp $HOME/src/SparseNet/build/libSparseNet.so $HOME/.local/lib/
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  root-variable-names-the-checkout:
    env: {SparseNet_ROOT: $HOME/src/SparseNet}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
