about: The tests run a checker tool through a generator expression, but an option has removed that tool from the
  build. https://github.com/OSGeo/PROJ/issues/2898
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(geoshift C)
    include(CTest)
    include(cmake/GeoTest.cmake)
    add_subdirectory(src)
    if(BUILD_TESTING)
      add_subdirectory(test)
    endif()
  cmake/GeoTest.cmake: |
    function(geo_add_script_test name script)
      add_test(NAME ${name} COMMAND ${PROJECT_BINARY_DIR}/src/$<TARGET_FILE_NAME:geocheck> ${script}
               WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/test)
    endfunction()
  src/CMakeLists.txt: |
    add_library(geoshift shift.c)
    foreach(tool geoinfo geocheck)
      string(TOUPPER ${tool} upper)
      option(BUILD_${upper} "Build ${tool}" ON)
      if(BUILD_${upper})
        add_executable(${tool} tool.c)
        target_link_libraries(${tool} geoshift)
      endif()
    endforeach()
  src/shift.c: |
    int shift(int x) { return x + 1; }
  src/tool.c: |
    int shift(int);
    int main(void) { return shift(-1); }
  test/CMakeLists.txt: |
    geo_add_script_test(datum datum.txt)
  test/datum.txt: |
    shift 0 1
cases:
  tool-off-tests-on:
    command: cmake -S . -B build -DBUILD_GEOCHECK=OFF -DBUILD_TESTING=ON
    then: cmake --build build && build/src/geoinfo
    expect: block
    symptom: No target "geocheck"
    names: (?i)geocheck
  tests-skipped-without-the-tool:
    files:
      cmake/GeoTest.cmake: |
        function(geo_add_script_test name script)
          if(NOT TARGET geocheck)
            return()
          endif()
          add_test(NAME ${name} COMMAND ${PROJECT_BINARY_DIR}/src/$<TARGET_FILE_NAME:geocheck> ${script}
                   WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/test)
        endfunction()
    command: cmake -S . -B build -DBUILD_GEOCHECK=OFF -DBUILD_TESTING=ON
    then: cmake --build build && build/src/geoinfo
    expect: pass
  another-tool-off:
    command: cmake -S . -B build -DBUILD_GEOINFO=OFF -DBUILD_TESTING=ON
    then: cmake --build build && cd build && ctest
    expect: pass
