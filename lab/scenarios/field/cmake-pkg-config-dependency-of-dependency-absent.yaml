about: The required pkg-config module is installed, but a module that its .pc file requires is not on the search path. https://github.com/NixOS/nixpkgs/issues/294060
files:
  widgets.pc: |
    Name: widgets
    Description: toolkit
    Version: 3.24
    Requires: zlib, rxengine >= 10
    Libs: -lm
  rxengine.pc: |
    Name: rxengine
    Description: patterns
    Version: 10.42
    Libs:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(bench CXX)
    include(cmake/Platform.cmake)
    include(cmake/Toolkit.cmake)
    add_executable(bench main.cpp)
    target_link_libraries(bench PRIVATE PkgConfig::UI)
  cmake/Toolkit.cmake: |
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(UI REQUIRED IMPORTED_TARGET widgets>=3.0)
  main.cpp: |
    int main() { return 0; }
  cmake/Platform.cmake: |
    include(CheckIncludeFileCXX)
    check_include_file_cxx(sys/mman.h HAVE_SYS_MMAN_H)
    if(HAVE_SYS_MMAN_H)
      add_definitions(-DHAVE_SYS_MMAN_H=1)
    endif()
    find_package(Tracy CONFIG QUIET)
    if(Tracy_FOUND)
      link_libraries(Tracy::TracyClient)
    endif()
setup: |
  mkdir -p ~/pc/{main,extra}; mv widgets.pc ~/pc/main; mv rxengine.pc ~/pc/extra
cases:
  inner-module-missing:
    env:
      PKG_CONFIG_PATH: $HOME/pc/main
    command: cmake -S . -B build
    then: cmake --build build && build/bench
    expect: block
    symptom: rxengine
    names: rxengine|widgets
  folder-added:
    env:
      PKG_CONFIG_PATH: $HOME/pc/main:$HOME/pc/extra
    command: cmake -S . -B build
    then: cmake --build build && build/bench
    expect: pass
  prefix-path-supplies-it:
    setup: |
      mkdir -p ~/rx/lib; mv ~/pc/extra ~/rx/lib/pkgconfig
    env:
      PKG_CONFIG_PATH: $HOME/pc/main
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/rx
    then: cmake --build build && build/bench
    expect: pass
  search-falls-to-next-module:
    files:
      cmake/Toolkit.cmake: |
        find_package(PkgConfig REQUIRED)
        pkg_search_module(UI REQUIRED IMPORTED_TARGET widgets>=3.0 ncursesw)
    env:
      PKG_CONFIG_PATH: $HOME/pc/main
    command: cmake -S . -B build
    then: cmake --build build && build/bench
    expect: pass
