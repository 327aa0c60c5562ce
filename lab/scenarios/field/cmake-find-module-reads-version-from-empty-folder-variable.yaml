about: A wrapper find module reads the version header through a variable that the newer package config no longer
  sets. The version comes out empty and configuration stops. https://github.com/bibendovsky/bstone/issues/178
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(mazegame C)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/cmake)
    find_package(MediaW 2.0.4 REQUIRED)
    add_executable(mazegame src/main.c)
    target_link_libraries(mazegame PRIVATE Media::Media)
  cmake/FindMediaW.cmake: |
    find_package(Media CONFIG QUIET)
    set(_dirs ${MEDIA_INCLUDE_DIRS})
    set(_text "")
    foreach(_dir IN LISTS _dirs)
      if(EXISTS ${_dir}/media_version.h)
        file(READ ${_dir}/media_version.h _text)
      endif()
    endforeach()
    set(_parts "")
    foreach(_name MAJOR MINOR PATCH)
      string(REGEX REPLACE ".*MEDIA_${_name} ([0-9]+).*" "\\1" _number ${_text})
      list(APPEND _parts ${_number})
    endforeach()
    string(REPLACE ";" "." MediaW_VERSION "${_parts}")
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(MediaW REQUIRED_VARS Media_FOUND VERSION_VAR MediaW_VERSION)
  src/main.c: |
    #include <media_version.h>
    int main(void) { return MEDIA_MAJOR != 2; }
setup: |
  set -e
  p=$HOME/opt/media; mkdir -p $p/include $p/lib/cmake/Media
  printf '#define MEDIA_MAJOR 2\n#define MEDIA_MINOR 0\n#define MEDIA_PATCH 10\n' > $p/include/media_version.h
  cat > $p/lib/cmake/Media/MediaConfig.cmake <<EOF
  add_library(Media::Media INTERFACE IMPORTED)
  set_target_properties(Media::Media PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "$p/include")
  EOF
cases:
  config-with-targets-only:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/media
    then: cmake --build build && build/mazegame
    expect: block
    symptom: needs at least 6 arguments
    names: (?i)MEDIA_INCLUDE_DIRS|_text|REGEX|MediaW
  module-asks-the-target:
    files:
      cmake/FindMediaW.cmake: |
        find_package(Media CONFIG QUIET)
        get_target_property(_dirs Media::Media INTERFACE_INCLUDE_DIRECTORIES)
        set(_text "")
        foreach(_dir IN LISTS _dirs)
          if(EXISTS ${_dir}/media_version.h)
            file(READ ${_dir}/media_version.h _text)
          endif()
        endforeach()
        set(_parts "")
        foreach(_name MAJOR MINOR PATCH)
          string(REGEX REPLACE ".*MEDIA_${_name} ([0-9]+).*" "\\1" _number ${_text})
          list(APPEND _parts ${_number})
        endforeach()
        string(REPLACE ";" "." MediaW_VERSION "${_parts}")
        include(FindPackageHandleStandardArgs)
        find_package_handle_standard_args(MediaW REQUIRED_VARS Media_FOUND VERSION_VAR MediaW_VERSION)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/media
    then: cmake --build build && build/mazegame
    expect: pass
  config-that-also-sets-the-variable:
    setup: |
      set -e
      echo "set(MEDIA_INCLUDE_DIRS $HOME/opt/media/include)" >> $HOME/opt/media/lib/cmake/Media/MediaConfig.cmake
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/media
    then: cmake --build build && build/mazegame
    expect: pass
