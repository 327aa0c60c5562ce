about: The project searches the active environment first and finds a library there that GCC 15 built. The system compiler's
  libstdc++ lacks a symbol version that it needs.
needs:
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tabulate CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    option(TAB_USE_ENVIRONMENT "Search the active conda environment first" ON)
    if(TAB_USE_ENVIRONMENT AND DEFINED ENV{CONDA_PREFIX})
      list(PREPEND CMAKE_PREFIX_PATH $ENV{CONDA_PREFIX})
    endif()
    option(TAB_STATIC_COLUMNS "Link columns statically" OFF)
    find_package(Columns REQUIRED COMPONENTS core)
    add_library(tab STATIC src/table.cc)
    target_link_libraries(tab PUBLIC Columns::core)
    add_executable(tabulate src/main.cc)
    target_link_libraries(tabulate PRIVATE tab)
  cmake/FindColumns.cmake: |
    find_path(Columns_INCLUDE_DIR columns/api.h)
    foreach(part IN LISTS Columns_FIND_COMPONENTS)
      set(_name columns_${part})
      if(TAB_STATIC_COLUMNS)
        set(_name lib${_name}.a)
      endif()
      find_library(Columns_${part}_LIBRARY ${_name})
      if(Columns_${part}_LIBRARY)
        set(Columns_${part}_FOUND TRUE)
        add_library(Columns::${part} UNKNOWN IMPORTED)
        set_target_properties(Columns::${part} PROPERTIES
          IMPORTED_LOCATION ${Columns_${part}_LIBRARY}
          INTERFACE_INCLUDE_DIRECTORIES ${Columns_INCLUDE_DIR})
      endif()
    endforeach()
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Columns REQUIRED_VARS Columns_INCLUDE_DIR HANDLE_COMPONENTS)
  src/table.cc: |
    #include <columns/api.h>
    int rows() { return columns::count(0); }
  src/main.cc: |
    int rows();
    int main() { return rows(); }
setup: |
  mkdir -p ~/env/lib ~/env/include/columns; cd ~/env
  echo 'namespace columns { int count(int); }' > include/columns/api.h
  printf '#include <iostream>\nnamespace columns { int count(int n) { std::cout << "rows"; return n; } }\n' > c.cc
  $LAB/gcc-15/bin/g++ -O2 -shared -fPIC c.cc -Wl,-soname,libcolumns_core.so.18 -o lib/libcolumns_core.so.18
  ln -s libcolumns_core.so.18 lib/libcolumns_core.so
cases:
  system-compiler:
    env:
      CONDA_PREFIX: $HOME/env
    command: cmake -S . -B build
    then: cmake --build build && build/tabulate
    expect: block
    symptom: undefined reference to .*@GLIBCXX_3\.4\.3
    names: GLIBCXX_3\.4\.3\d|libstdc\+\+
  fixed:
    env:
      CONDA_PREFIX: $HOME/env
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=$LAB/gcc-15/bin/g++
    then: cmake --build build && build/tabulate
    expect: pass
  needs-nothing-new:
    setup: |
      cd ~/env; sed -i 's/iostream/cstdio/; s/std::cout << "rows"/std::puts("rows")/' c.cc
      $LAB/gcc-15/bin/g++ -O2 -shared -fPIC c.cc -Wl,-soname,libcolumns_core.so.18 -o lib/libcolumns_core.so.18
    env:
      CONDA_PREFIX: $HOME/env
    command: cmake -S . -B build
    then: cmake --build build && build/tabulate
    expect: pass
