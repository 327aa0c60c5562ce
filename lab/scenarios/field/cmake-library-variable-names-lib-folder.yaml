about: The user points a find module's library variable at the lib folder of a private build. CMake drops the item and the first program fails to link. https://github.com/BVLC/caffe/issues/3194
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(brew CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake/Modules)
    include(cmake/Dependencies.cmake)
    add_library(brew SHARED src/store.cpp)
    target_link_libraries(brew ${Brew_LINKER_LIBS})
    add_subdirectory(tools)
  cmake/Dependencies.cmake: |
    set(Brew_LINKER_LIBS "")
    find_package(PageDB REQUIRED)
    include_directories(SYSTEM ${PAGEDB_INCLUDE_DIR})
    list(APPEND Brew_LINKER_LIBS ${PAGEDB_LIBRARIES})
  cmake/Modules/FindPageDB.cmake: |
    find_path(PAGEDB_INCLUDE_DIR pagedb.h)
    find_library(PAGEDB_LIBRARIES pagedb)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(PageDB DEFAULT_MSG PAGEDB_INCLUDE_DIR PAGEDB_LIBRARIES)
  src/store.cpp: |
    #include <pagedb.h>
    int open_store() { return pagedb_open("train"); }
  tools/CMakeLists.txt: |
    add_executable(convert convert.cpp)
    target_link_libraries(convert brew)
  tools/convert.cpp: |
    int open_store();
    int main() { return open_store(); }
setup: |
  p=$HOME/deps/pagedb; mkdir -p $p/include $p/lib
  echo 'extern "C" int pagedb_open(const char *);' > $p/include/pagedb.h
  echo 'int pagedb_open(const char *n) { return !n; }' | gcc -xc -shared -fPIC - -o $p/lib/libpagedb.so
cases:
  folder:
    command: cmake -S . -B build -DPAGEDB_INCLUDE_DIR=$HOME/deps/pagedb/include -DPAGEDB_LIBRARIES=$HOME/deps/pagedb/lib
    then: cmake --build build -j1 && build/tools/convert
    expect: block
    symptom: undefined reference to .pagedb_open
    names: PAGEDB_LIBRARIES|pagedb/lib|directory|folder
  fixed:
    command: cmake -S . -B build -DPAGEDB_INCLUDE_DIR=$HOME/deps/pagedb/include -DPAGEDB_LIBRARIES=$HOME/deps/pagedb/lib/libpagedb.so
    then: cmake --build build -j1 && build/tools/convert
    expect: pass
  folder-as-search-path:
    command: cmake -S . -B build -DPAGEDB_INCLUDE_DIR=$HOME/deps/pagedb/include -DCMAKE_LIBRARY_PATH=$HOME/deps/pagedb/lib
    then: cmake --build build -j1 && build/tools/convert
    expect: pass
