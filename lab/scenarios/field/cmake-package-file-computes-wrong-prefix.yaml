about: An installed math library's package file climbs one folder too many to find its prefix, so its own check of the include folder
  stops configuration. https://github.com/Palm-Studios/sh3redux/issues/92
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(foggame CXX)
    find_package(vecm REQUIRED)
    include_directories(SYSTEM ${VECM_INCLUDE_DIRS})
    add_executable(foggame main.cpp)
  main.cpp: |
    #include <vecm/vec.hpp>
    int main() { return vec2{}.x; }
setup: |
  mkdir -p ~/usr/include/vecm ~/usr/lib/cmake/vecm
  echo 'struct vec2 { int x, y; };' > ~/usr/include/vecm/vec.hpp
  cat > ~/usr/lib/cmake/vecm/vecmConfig.cmake <<'X'
  get_filename_component(PACKAGE_PREFIX_DIR "${CMAKE_CURRENT_LIST_DIR}/../../../../" ABSOLUTE)
  macro(set_and_check name place)
    set(${name} "${place}")
    if(NOT EXISTS "${place}")
      message(FATAL_ERROR "Missing: ${place}, referenced by variable ${name}")
    endif()
  endmacro()
  set_and_check(VECM_INCLUDE_DIRS "${PACKAGE_PREFIX_DIR}/include")
  X
cases:
  one-level-too-high:
    env:
      CMAKE_PREFIX_PATH: $HOME/usr
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: referenced\s+by\s+variable\s+VECM_INCLUDE_DIRS
    names: vecm
  package-file-corrected:
    env:
      CMAKE_PREFIX_PATH: $HOME/usr
    setup: sed -i 's|/\.\./\.\./\.\./\.\./|/../../../|' ~/usr/lib/cmake/vecm/vecmConfig.cmake
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  same-file-in-multiarch-folder:
    env:
      CMAKE_PREFIX_PATH: $HOME/usr
    setup: mkdir ~/usr/lib/x86_64-linux-gnu && mv ~/usr/lib/cmake ~/usr/lib/x86_64-linux-gnu/
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
