about: >
  The XML library is given as a static archive that was built with compression. Nothing puts the
  compression library on the link line, and the test program does not link.
  https://github.com/cellml/libcellml/issues/224
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(cellmodel C CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    option(CELLMODEL_BUILD_SHARED "Build a shared library" ON)
    option(CELLMODEL_TESTS "Build the tests" ON)
    set(BUILD_SHARED_LIBS ${CELLMODEL_BUILD_SHARED})
    find_package(TreeXml REQUIRED)
    add_subdirectory(src)
    if(CELLMODEL_TESTS)
      add_executable(test_parser tests/parser.cpp)
      target_link_libraries(test_parser PRIVATE cellmodel)
    endif()
  cmake/FindTreeXml.cmake: |
    find_path(TREEXML_INCLUDE_DIR treexml.h)
    find_library(TREEXML_LIBRARY treexml)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(TreeXml DEFAULT_MSG TREEXML_LIBRARY TREEXML_INCLUDE_DIR)
  src/CMakeLists.txt: |
    add_library(cellmodel parser.cpp)
    target_include_directories(cellmodel PRIVATE ${TREEXML_INCLUDE_DIR})
    target_link_libraries(cellmodel PRIVATE ${TREEXML_LIBRARY})
  src/parser.cpp: |
    #include <treexml.h>
    int parse_model() { return treexml_read("model"); }
  tests/parser.cpp: |
    int parse_model();
    int main() { return parse_model(); }
setup: |
  mkdir -p $HOME/deps/work && cd $HOME/deps/work
  echo 'int squeeze_open(const char *p) { return !p; }' > squeeze.c
  echo 'int squeeze_open(const char *); int treexml_read(const char *p) { return squeeze_open(p); }' > io.c
  echo 'int treexml_read(const char *p) { return !p; }' > plain.c
  gcc -c -fPIC squeeze.c io.c plain.c
  for n in full minimal; do
    mkdir -p ../$n/include ../$n/lib
    echo 'extern "C" int treexml_read(const char *);' > ../$n/include/treexml.h
  done
  ar rcs ../full/lib/libtreexml.a io.o
  ar rcs ../full/lib/libsqueeze.a squeeze.o
  ar rcs ../minimal/lib/libtreexml.a plain.o
cases:
  archive-with-compression:
    command: cmake -S . -B build -DCELLMODEL_BUILD_SHARED=Off -DCMAKE_PREFIX_PATH=$HOME/deps/full
    then: cmake --build build
    expect: block
    symptom: undefined reference to .squeeze_open
    names: (?i)squeeze|libtreexml
  fixed:
    files:
      src/CMakeLists.txt: |
        find_library(SQUEEZE_LIBRARY squeeze)
        add_library(cellmodel parser.cpp)
        target_include_directories(cellmodel PRIVATE ${TREEXML_INCLUDE_DIR})
        target_link_libraries(cellmodel PRIVATE ${TREEXML_LIBRARY} ${SQUEEZE_LIBRARY})
    command: cmake -S . -B build -DCELLMODEL_BUILD_SHARED=Off -DCMAKE_PREFIX_PATH=$HOME/deps/full
    then: cmake --build build && build/test_parser
    expect: pass
  archive-without-compression:
    command: cmake -S . -B build -DCELLMODEL_BUILD_SHARED=Off -DCMAKE_PREFIX_PATH=$HOME/deps/minimal
    then: cmake --build build && build/test_parser
    expect: pass
