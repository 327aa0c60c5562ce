about: Unchecked find_library calls look in the project's own dependency folder, which a packager has not built,
  and their NOTFOUND results are linked. https://github.com/glycojones/privateer/issues/33
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(sugarcheck CXX)
    set(BUNDLE ${PROJECT_SOURCE_DIR}/dependencies)
    find_library(MAPDEP NAMES xtalmap PATHS ${BUNDLE}/lib ${BUNDLE}/lib64 NO_DEFAULT_PATH)
    find_library(DICTDEP NAMES monomers PATHS ${BUNDLE}/lib ${BUNDLE}/lib64 NO_DEFAULT_PATH)
    add_library(sugar_lib SHARED rings.cpp)
    add_executable(sugar_exec main.cpp)
    target_link_libraries(sugar_lib PRIVATE ${MAPDEP} ${DICTDEP})
    target_link_libraries(sugar_exec PRIVATE sugar_lib ${MAPDEP} ${DICTDEP})
  rings.cpp: |
    extern "C" int map_open(), dict_open();
    int rings() { return map_open() + dict_open(); }
  main.cpp: |
    int rings();
    int main() { return rings(); }
  dependencies/README: |
    Build the dependencies into this folder.
setup: |
  mkdir -p ~/local/lib
  echo 'int map_open(void){return 0;}' | gcc -xc -shared -fPIC - -xnone  -o ~/local/lib/libxtalmap.so
  mkdir -p ~/local/lib
  echo 'int dict_open(void){return 0;}' | gcc -xc -shared -fPIC - -xnone  -o ~/local/lib/libmonomers.so
cases:
  bundle-not-built:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build
    expect: block
    symptom: set to NOTFOUND
    names: MAPDEP|DICTDEP|xtalmap|monomers
  bundle-built:
    setup: |
      mkdir -p dependencies/lib
      echo 'int map_open(void){return 0;}' | gcc -xc -shared -fPIC - -xnone  -o dependencies/lib/libxtalmap.so
      mkdir -p dependencies/lib
      echo 'int dict_open(void){return 0;}' | gcc -xc -shared -fPIC - -xnone  -o dependencies/lib/libmonomers.so
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  files-named-by-hand:
    command: cmake -S . -B build -DMAPDEP=$HOME/local/lib/libxtalmap.so -DDICTDEP=$HOME/local/lib/libmonomers.so
    then: cmake --build build
    expect: pass
