about: On a cluster the test framework comes from a module built with a recent gcc, while CMake takes the system's older c++. The framework
  needs symbol versions that the older libstdc++ lacks. https://github.com/OPM/opm-common/issues/338
needs:
- debian
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(reservoir C CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    option(BUILD_TESTING "Build the tests" ON)
    add_library(reservoir deck.cpp)
    if(BUILD_TESTING)
      find_package(Kit REQUIRED COMPONENTS unit_test)
      foreach(t deck)
        add_executable(test_${t} tests/${t}.cpp)
        target_link_libraries(test_${t} reservoir ${Kit_LIBRARIES})
      endforeach()
    endif()
  cmake/FindKit.cmake: |
    foreach(part ${Kit_FIND_COMPONENTS})
      find_library(Kit_${part}_LIBRARY kit_${part} HINTS ${KIT_ROOT}/lib)
      list(APPEND Kit_LIBRARIES ${Kit_${part}_LIBRARY})
    endforeach()
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Kit DEFAULT_MSG Kit_LIBRARIES)
  deck.cpp: |
    int cells() { return 8; }
  tests/deck.cpp: |
    int cells(), kit_check(bool);
    int main() { return kit_check(cells() == 8); }
setup: |
  mkdir -p ~/apps/kit/lib
  printf '#include <iostream>\nint kit_check(bool ok) { std::cout << ok; return !ok; }\n' > ~/unit.cpp
  $LAB/gcc-15/bin/g++ -O2 -std=c++20 -shared -fPIC ~/unit.cpp -o ~/apps/kit/lib/libkit_unit_test.so
cases:
  system-compiler:
    command: cmake -S . -B build -DKIT_ROOT=$HOME/apps/kit
    then: cmake --build build
    expect: block
    symptom: undefined reference to .*@(GLIBCXX|CXXABI)
    names: GLIBCXX|stdc\+\+|kit_unit_test
  modules-compiler:
    env:
      CC: $LAB/gcc-15/bin/gcc
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build -DKIT_ROOT=$HOME/apps/kit
    then: cmake --build build
    expect: pass
  tests-off:
    command: cmake -S . -B build -DKIT_ROOT=$HOME/apps/kit -DBUILD_TESTING=OFF
    then: cmake --build build
    expect: pass
