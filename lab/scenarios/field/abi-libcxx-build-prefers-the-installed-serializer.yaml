about: A clang build with libc++ prefers the installed serialization library to its bundled copy. The installed one, a stand-in
  for Boost, uses libstdc++. https://github.com/dealii/dealii/issues/18508
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(elements CXX)
    include(cmake/features.cmake)
    option(EL_FORCE_BUNDLED_ARCHIVE "Use our copy of the archive library" OFF)
    configure_feature(ARCHIVE)
    add_library(elements SHARED source/grid.cc)
    target_include_directories(elements SYSTEM PUBLIC ${ARCHIVE_INCLUDE_DIRS})
    target_link_libraries(elements PUBLIC ${ARCHIVE_LIBRARIES})
    add_executable(step1 examples/step1.cc)
    target_link_libraries(step1 elements)
  cmake/features.cmake: |
    macro(configure_feature name)
      string(TOLOWER ${name} _lower)
      if(NOT EL_FORCE_BUNDLED_${name})
        find_path(${name}_INCLUDE_DIRS text${_lower}.hpp)
        find_library(${name}_LIBRARIES text${_lower})
      endif()
      if(NOT ${name}_LIBRARIES)
        add_library(bundled_${_lower} SHARED bundled/text${_lower}.cc)
        set(${name}_LIBRARIES bundled_${_lower})
        set(${name}_INCLUDE_DIRS ${CMAKE_SOURCE_DIR}/bundled)
      endif()
    endmacro()
  bundled/textarchive.hpp: |
    #include <ostream>
    #include <string>
    namespace archive { void save(std::ostream& out, const std::string& text); }
  bundled/textarchive.cc: |
    #include "textarchive.hpp"
    void archive::save(std::ostream& out, const std::string& text) { out << text; }
  source/grid.cc: |
    #include <iostream>
    #include <textarchive.hpp>
    void dump() { archive::save(std::cout, "grid"); }
  examples/step1.cc: |
    void dump();
    int main() { dump(); }
setup: |
  mkdir -p ../usr/{lib,include} && cp bundled/textarchive.hpp ../usr/include
  g++ -shared -fPIC bundled/textarchive.cc -o ../usr/lib/libtextarchive.so
cases:
  failing:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_CXX_FLAGS=-stdlib=libc++ -DCMAKE_PREFIX_PATH=$PROJECT/../usr
    then: cmake --build build && build/step1
    symptom: undefined reference to .archive::save.std::__1
    names: libc\+\+|libstdc\+\+|stdlib
    expect: block
  fixed:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_CXX_FLAGS=-stdlib=libc++ -DCMAKE_PREFIX_PATH=$PROJECT/../usr
      -DEL_FORCE_BUNDLED_ARCHIVE=ON
    then: cmake --build build && build/step1
    expect: pass
  installed-copy-also-uses-libcxx:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_CXX_FLAGS=-stdlib=libc++ -DCMAKE_PREFIX_PATH=$PROJECT/../usr
    then: cmake --build build && build/step1
    setup: |
      clang++-14 -stdlib=libc++ -shared -fPIC bundled/textarchive.cc -o ../usr/lib/libtextarchive.so
    expect: pass
