about: Giving the include folder of a header-only dependency skips its find_package. Its target then does not exist, and the
  bare name reaches the linker. https://github.com/vinecopulib/vinecopulib/issues/755
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(copula CXX)
    include(cmake/dependencies.cmake)
    include(cmake/targets.cmake)
  cmake/dependencies.cmake: |
    find_package(Threads REQUIRED)
    if(NOT DEFINED rankcor_INCLUDE_DIRS)
      find_package(rankcor REQUIRED)
      get_target_property(rankcor_INCLUDE_DIRS rankcor INTERFACE_INCLUDE_DIRECTORIES)
    endif()
    set(outside_includes ${rankcor_INCLUDE_DIRS})
  cmake/targets.cmake: |
    add_library(copula INTERFACE)
    target_include_directories(copula SYSTEM INTERFACE ${outside_includes})
    target_link_libraries(copula INTERFACE rankcor Threads::Threads)
    add_executable(test_stats test/stats.cpp)
    target_link_libraries(test_stats copula)
  test/stats.cpp: |
    #include <rankcor.hpp>
    int main() { return tau(); }
  deps/include/rankcor.hpp: |
    inline int tau() { return 0; }
  deps/lib/cmake/rankcor/rankcorConfig.cmake: |
    get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(rankcor INTERFACE IMPORTED)
    set_target_properties(rankcor PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${_root}/include")
cases:
  include-dir-given:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug -Drankcor_INCLUDE_DIRS=$PROJECT/deps/include
    then: cmake --build build && build/test_stats
    expect: block
    symptom: cannot find -lrankcor
    names: rankcor
  fixed:
    setup: |
      cat >> cmake/dependencies.cmake <<'END'
      if(NOT TARGET rankcor)
        add_library(rankcor INTERFACE IMPORTED)
      endif()
      END
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug -Drankcor_INCLUDE_DIRS=$PROJECT/deps/include
    then: cmake --build build && build/test_stats
    expect: pass
  package-dir-given:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug -Drankcor_DIR=$PROJECT/deps/lib/cmake/rankcor
    then: cmake --build build && build/test_stats
    expect: pass
