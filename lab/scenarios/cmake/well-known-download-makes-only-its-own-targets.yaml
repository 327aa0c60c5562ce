about: A download may make any target, unless its address is that of a project that is known to bundle nothing.
files:
  main.c: |
    int main(void) { return 0; }
  small/CMakeLists.txt: |
    add_library(fmt INTERFACE)
    add_library(fmt::fmt ALIAS fmt)
  large/CMakeLists.txt: |
    add_library(both INTERFACE)
    add_library(fmt::fmt ALIAS both)
    add_library(ZLIB::ZLIB ALIAS both)
setup: |
  mkdir -p fmtlib/fmt someone/bundle
  tar -cf fmtlib/fmt/release.tar small && tar -cf someone/bundle/release.tar large
cases:
  target-of-another-package:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        include(FetchContent)
        FetchContent_Declare(text URL file://${CMAKE_SOURCE_DIR}/fmtlib/fmt/release.tar)
        FetchContent_MakeAvailable(text)
        add_executable(app main.c)
        target_link_libraries(app fmt::fmt ZLIB::ZLIB)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: target was not found
    names: ZLIB::ZLIB
  its-own-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        include(FetchContent)
        FetchContent_Declare(text URL file://${CMAKE_SOURCE_DIR}/fmtlib/fmt/release.tar)
        FetchContent_MakeAvailable(text)
        add_executable(app main.c)
        target_link_libraries(app fmt::fmt)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  unknown-download-bundles-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        include(FetchContent)
        FetchContent_Declare(text URL file://${CMAKE_SOURCE_DIR}/someone/bundle/release.tar)
        FetchContent_MakeAvailable(text)
        add_executable(app main.c)
        target_link_libraries(app fmt::fmt ZLIB::ZLIB)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
