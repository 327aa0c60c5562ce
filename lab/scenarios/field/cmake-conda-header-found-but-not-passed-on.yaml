about: The find module locates xxhash in a conda environment, but its target carries only the library and not the include
  folder, so the compiler does not find the header. https://github.com/facebookresearch/vrs/issues/90
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(records LANGUAGES CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(xxHash REQUIRED)
    add_subdirectory(utils)
  cmake/FindxxHash.cmake: |
    find_path(xxHash_INCLUDE_DIR xxhash.h HINTS ENV INCLUDE)
    find_library(xxHash_LIBRARY xxhash HINTS ENV LIB)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(xxHash DEFAULT_MSG xxHash_LIBRARY xxHash_INCLUDE_DIR)
    add_library(xxHash::xxHash UNKNOWN IMPORTED)
    set_target_properties(xxHash::xxHash PROPERTIES IMPORTED_LOCATION ${xxHash_LIBRARY})
  utils/CMakeLists.txt: |
    add_executable(checksum main.cpp)
    target_link_libraries(checksum PRIVATE xxHash::xxHash)
  utils/main.cpp: |
    #include <xxhash.h>
    int main() { return XXH_versionNumber() == 0; }
setup: |
  mkdir -p ~/conda/include ~/conda/lib
  echo 'extern "C" unsigned XXH_versionNumber();' > ~/conda/include/xxhash.h
  echo 'unsigned XXH_versionNumber(void) { return 801; }' | gcc -xc -shared -fPIC -Wl,-soname,libxxhash.so -o ~/conda/lib/libxxhash.so -
cases:
  include-folder-dropped:
    env:
      INCLUDE: $HOME/conda/include
      LIB: $HOME/conda/lib
    command: cmake -S . -B build -G Ninja
    then: |-
      cmake --build build -j1
      build/utils/checksum
    expect: block
    symptom: 'xxhash.h: No such file'
    names: xxhash
  fixed:
    files:
      cmake/FindxxHash.cmake: |
        find_path(xxHash_INCLUDE_DIR xxhash.h HINTS ENV INCLUDE)
        find_library(xxHash_LIBRARY xxhash HINTS ENV LIB)
        include(FindPackageHandleStandardArgs)
        find_package_handle_standard_args(xxHash DEFAULT_MSG xxHash_LIBRARY xxHash_INCLUDE_DIR)
        add_library(xxHash::xxHash UNKNOWN IMPORTED)
        set_target_properties(xxHash::xxHash PROPERTIES IMPORTED_LOCATION ${xxHash_LIBRARY}
          INTERFACE_INCLUDE_DIRECTORIES ${xxHash_INCLUDE_DIR})
    env:
      INCLUDE: $HOME/conda/include
      LIB: $HOME/conda/lib
    command: cmake -S . -B build -G Ninja
    then: |-
      cmake --build build -j1
      build/utils/checksum
    expect: pass
  cpath-is-set:
    env:
      INCLUDE: $HOME/conda/include
      LIB: $HOME/conda/lib
      CPATH: $HOME/conda/include
    command: cmake -S . -B build -G Ninja
    then: |-
      cmake --build build -j1
      build/utils/checksum
    expect: pass
