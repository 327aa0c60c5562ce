about: A tag library installed from source as an archive names ZLIB::ZLIB in its link interface, yet neither its package file nor the
  player looks for zlib. https://github.com/strawberrymusicplayer/strawberry/issues/2001
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(jukebox LANGUAGES C CXX)
    option(WITH_COVERS "Read PNG cover art" OFF)
    find_package(Threads REQUIRED)
    find_package(SQLite3 REQUIRED)
    if(WITH_COVERS)
      find_package(PNG REQUIRED)
    endif()
    find_package(TuneTag REQUIRED)
    add_executable(jukebox main.cpp)
    target_link_libraries(jukebox PRIVATE Threads::Threads SQLite::SQLite3 TuneTag::tag $<$<BOOL:${WITH_COVERS}>:PNG::PNG>)
  main.cpp: |
    int tag_sum();
    int main() { return tag_sum(); }
setup: |
  mkdir -p ~/local/lib/cmake/tunetag && cd ~/local/lib
  printf '#include <zlib.h>\nint tag_sum() { return crc32(0, 0, 0); }\n' | g++ -x c++ -c - -o tag.o
  ar rcs libtunetag.a tag.o && rm tag.o
  echo 'include("${CMAKE_CURRENT_LIST_DIR}/tunetag-targets.cmake")' > cmake/tunetag/tunetag-config.cmake
  cat > cmake/tunetag/tunetag-targets.cmake <<'END'
  get_filename_component(_lib "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
  add_library(TuneTag::tag STATIC IMPORTED)
  set_target_properties(TuneTag::tag PROPERTIES
    IMPORTED_LOCATION "${_lib}/libtunetag.a"
    INTERFACE_LINK_LIBRARIES "\$<LINK_ONLY:ZLIB::ZLIB>")
  END
cases:
  zlib-never-found:
    command: cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build && build/jukebox
    expect: block
    symptom: ZLIB::ZLIB
    names: ZLIB
  zlib-found-first:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(jukebox LANGUAGES C CXX)
        option(WITH_COVERS "Read PNG cover art" OFF)
        find_package(Threads REQUIRED)
        find_package(SQLite3 REQUIRED)
        if(WITH_COVERS)
          find_package(PNG REQUIRED)
        endif()
        find_package(ZLIB REQUIRED)
        find_package(TuneTag REQUIRED)
        add_executable(jukebox main.cpp)
        target_link_libraries(jukebox PRIVATE Threads::Threads SQLite::SQLite3 TuneTag::tag $<$<BOOL:${WITH_COVERS}>:PNG::PNG>)
    command: cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build && build/jukebox
    expect: pass
  png-brings-zlib:
    command: cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=$HOME/local -DWITH_COVERS=ON
    then: cmake --build build && build/jukebox
    expect: pass
