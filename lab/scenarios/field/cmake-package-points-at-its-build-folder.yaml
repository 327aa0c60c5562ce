about: An installed package exports a target whose library is in the folder where the packager built it. That folder is gone.
  https://github.com/jbeder/yaml-cpp/issues/362
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(reader CXX)
    find_package(tinyconf REQUIRED)
    include_directories(${TINYCONF_INCLUDE_DIR})
    add_executable(reader main.cpp)
    target_link_libraries(reader ${TINYCONF_LIBRARIES})
  main.cpp: |
    #include <tinyconf/parse.h>
    int main() { return count_keys() - 2; }
  sys/include/tinyconf/parse.h: |
    int count_keys();
  sys/lib/cmake/tinyconf/tinyconf-config.cmake: |
    get_filename_component(TINYCONF_CMAKE_DIR "${CMAKE_CURRENT_LIST_FILE}" PATH)
    set(TINYCONF_INCLUDE_DIR "${TINYCONF_CMAKE_DIR}/../../../include")
    include("${TINYCONF_CMAKE_DIR}/tinyconf-targets.cmake")
    set(TINYCONF_LIBRARIES "tinyconf")
  sys/lib/cmake/tinyconf/tinyconf-targets.cmake: |
    add_library(tinyconf SHARED IMPORTED)
    set_property(TARGET tinyconf APPEND PROPERTY IMPORTED_CONFIGURATIONS RELEASE)
    set_target_properties(tinyconf PROPERTIES
      IMPORTED_LOCATION_RELEASE "/build/tinyconf/src/tinyconf-0.5.3/libtinyconf.so.0.5.3"
      IMPORTED_SONAME_RELEASE "libtinyconf.so.0.5")
setup: |
  echo 'int count_keys() { return 2; }' | g++ -xc++ -shared -fPIC -Wl,-soname,libtinyconf.so.0.5 -o sys/lib/libtinyconf.so.0.5.3 -
  ln -s libtinyconf.so.0.5.3 sys/lib/libtinyconf.so.0.5
  ln -s libtinyconf.so.0.5 sys/lib/libtinyconf.so
cases:
  stale-export:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/sys
    then: cmake --build build && build/reader
    expect: block
    symptom: No rule to make target .*libtinyconf
    names: libtinyconf|/build/tinyconf|IMPORTED_LOCATION
  fixed:
    setup: sed -i "s|/build/tinyconf/src/tinyconf-0.5.3|$PROJECT/sys/lib|" sys/lib/cmake/tinyconf/tinyconf-targets.cmake
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/sys
    then: cmake --build build && build/reader
    expect: pass
  stale-path-in-another-configuration:
    setup: |
      cat >> sys/lib/cmake/tinyconf/tinyconf-targets.cmake <<END
      set_property(TARGET tinyconf APPEND PROPERTY IMPORTED_CONFIGURATIONS DEBUG)
      set_target_properties(tinyconf PROPERTIES IMPORTED_LOCATION_DEBUG "$PROJECT/sys/lib/libtinyconf.so.0.5.3")
      END
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/sys -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build && build/reader
    expect: pass
