about: A library links a package privately although its public header includes the package's header when a configured header
  says so. The program links the library but has no path to that header.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(archiver C)
    include(CMakePackageConfigHelpers)
    option(ARC_WITH_SNAPZ "Compress with snapz if it is found" ON)
    if(ARC_WITH_SNAPZ)
      find_path(SNAPZ_INCLUDE_DIR snapz.h)
      find_library(SNAPZ_LIBRARY snapz)
      if(SNAPZ_INCLUDE_DIR AND SNAPZ_LIBRARY)
        set(ARC_HAVE_SNAPZ 1)
        add_library(snapz::snapz UNKNOWN IMPORTED)
        set_target_properties(snapz::snapz PROPERTIES
          IMPORTED_LOCATION ${SNAPZ_LIBRARY}
          INTERFACE_INCLUDE_DIRECTORIES ${SNAPZ_INCLUDE_DIR})
      endif()
    endif()
    configure_file(include/arc/config.h.in include/arc/config.h)
    add_subdirectory(lib)
    add_subdirectory(tools)
  lib/CMakeLists.txt: |
    add_library(arc stream.c)
    add_library(arc::arc ALIAS arc)
    target_include_directories(arc PUBLIC
      $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
      $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
      $<INSTALL_INTERFACE:include>)
    target_link_libraries(arc PRIVATE $<$<BOOL:${ARC_HAVE_SNAPZ}>:snapz::snapz>)
  tools/CMakeLists.txt: |
    foreach(tool pack)
      add_executable(arc-${tool} ${tool}.c)
      target_link_libraries(arc-${tool} PRIVATE arc::arc)
    endforeach()
  include/arc/config.h.in: |
    #cmakedefine ARC_HAVE_SNAPZ 1
  include/arc/stream.h: |
    #include <arc/config.h>
    #ifdef ARC_HAVE_SNAPZ
    #include <snapz.h>
    #endif
    int arc_open(void);
  lib/stream.c: |
    #include <arc/stream.h>
    int arc_open(void) {
    #ifdef ARC_HAVE_SNAPZ
      return snapz_init();
    #else
      return 0;
    #endif
    }
  tools/pack.c: |
    #include <arc/stream.h>
    int main(void) { return arc_open(); }
setup: |
  mkdir -p ~/deps/lib ~/deps/include
  echo 'int snapz_init(void);' > ~/deps/include/snapz.h
  echo 'int snapz_init(void) { return 0; }' | gcc -xc -shared -fPIC -o ~/deps/lib/libsnapz.so -
cases:
  private:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/deps
    then: cmake --build build && build/tools/arc-pack
    expect: block
    symptom: 'snapz.h: No such file'
    names: snapz\.h|deps/include
  fixed:
    files:
      lib/CMakeLists.txt: |
        add_library(arc stream.c)
        add_library(arc::arc ALIAS arc)
        target_include_directories(arc PUBLIC
          $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
          $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
          $<INSTALL_INTERFACE:include>)
        target_link_libraries(arc PUBLIC $<$<BOOL:${ARC_HAVE_SNAPZ}>:snapz::snapz>)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/deps
    then: cmake --build build && build/tools/arc-pack
    expect: pass
  header-on-cpath:
    env:
      CPATH: $HOME/deps/include
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/deps
    then: cmake --build build && build/tools/arc-pack
    expect: pass
