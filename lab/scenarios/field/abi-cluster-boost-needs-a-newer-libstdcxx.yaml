about: The Boost module of a cluster, a stand-in here, was built against a newer libstdc++ than the loaded compiler links.
  https://github.com/OPM/opm-common/issues/336
needs:
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(reservoir C CXX)
    set(Boost_NO_BOOST_CMAKE ON)
    find_package(Boost 1.44.0 REQUIRED COMPONENTS unit_test_framework)
    add_library(reservoir src/deck.cpp)
    macro(add_unit name)
      add_executable(${name} tests/${name}.cpp)
      target_include_directories(${name} PRIVATE ${Boost_INCLUDE_DIRS})
      target_link_libraries(${name} reservoir ${Boost_LIBRARIES})
    endmacro()
    foreach(unit test_deck)
      add_unit(${unit})
    endforeach()
  src/deck.cpp: |
    int wells() { return 0; }
  tests/test_deck.cpp: |
    #include <boost/test/unit_test.hpp>
    int wells();
    int main() { return boost::unit_test::report(wells()); }
  boost/include/boost/version.hpp: |
    #define BOOST_VERSION 106400
    #define BOOST_LIB_VERSION "1_64"
  boost/include/boost/test/framework.hpp: |
    #pragma once
  boost/include/boost/config.hpp: |
    #pragma once
  boost/include/boost/test/unit_test.hpp: |
    namespace boost { namespace unit_test { int report(int failures); } }
  boost/utf.cpp: |
    #include <iostream>
    #include <boost/test/unit_test.hpp>
    int boost::unit_test::report(int n) { std::cout << n << " failures\n"; return n; }
setup: |
  mv boost .. && mkdir ../boost/lib
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build && build/test_deck
    env:
      BOOST_ROOT: $PROJECT/../boost
    setup: |
      cd ../boost && $LAB/gcc-15/bin/g++ -shared -fPIC -Iinclude utf.cpp -o lib/libboost_unit_test_framework.so
    symptom: undefined reference to .*@GLIBCXX_3
    names: GLIBCXX|libstdc\+\+
    expect: block
  fixed:
    command: cmake -S . -B build
    then: cmake --build build && build/test_deck
    env:
      BOOST_ROOT: $PROJECT/../boost
      CC: $LAB/gcc-15/bin/gcc
      CXX: $LAB/gcc-15/bin/g++
    setup: |
      cd ../boost && $LAB/gcc-15/bin/g++ -shared -fPIC -Iinclude utf.cpp -o lib/libboost_unit_test_framework.so
    expect: pass
  newer-gcc-but-no-newer-symbol:
    command: cmake -S . -B build
    then: cmake --build build && build/test_deck
    env:
      BOOST_ROOT: $PROJECT/../boost
    setup: |
      sed -i 's/<iostream>/<cstdio>/; s/std::cout[^;]*;/std::puts("done");/' ../boost/utf.cpp
      cd ../boost && $LAB/gcc-15/bin/g++ -shared -fPIC -Iinclude utf.cpp -o lib/libboost_unit_test_framework.so
    expect: pass
