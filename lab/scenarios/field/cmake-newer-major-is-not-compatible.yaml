about: The project asks for a minimum version, but the installed package is two majors newer and its version file
  accepts its own major only. https://github.com/gabime/spdlog/pull/1890
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(logger LANGUAGES C)
    include(cmake/Versions.cmake)
    if(NOT TARGET textfmt::textfmt)
      find_package(textfmt ${MIN_TEXTFMT} CONFIG REQUIRED)
    endif()
    add_executable(app main.c)
    target_link_libraries(app PRIVATE textfmt::textfmt)
  cmake/Versions.cmake: |
    set(MIN_TEXTFMT 5.3.0 CACHE STRING "")
  main.c: |
    int main(void) { return 0; }
  opt/lib/cmake/textfmt/textfmt-config.cmake: |
    add_library(textfmt::textfmt INTERFACE IMPORTED)
  opt/lib/cmake/textfmt/textfmt-config-version.cmake: |
    set(PACKAGE_VERSION 7.1.3)
    if(PACKAGE_FIND_VERSION_MAJOR EQUAL 7 AND NOT PACKAGE_VERSION VERSION_LESS PACKAGE_FIND_VERSION)
      set(PACKAGE_VERSION_COMPATIBLE TRUE)
    endif()
cases:
  only-7:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    then: cmake --build build && build/app
    expect: block
    symptom: considered\s+but\s+not\s+accepted
    names: textfmt
  asks-for-7:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt -DMIN_TEXTFMT=7.0
    then: cmake --build build && build/app
    expect: pass
  5-is-later-on-the-path:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    files:
      old/lib/cmake/textfmt/textfmt-config.cmake: |
        add_library(textfmt::textfmt INTERFACE IMPORTED)
      old/lib/cmake/textfmt/textfmt-config-version.cmake: |
        set(PACKAGE_VERSION 5.4.0)
        if(PACKAGE_FIND_VERSION_MAJOR EQUAL 5 AND NOT PACKAGE_VERSION VERSION_LESS PACKAGE_FIND_VERSION)
          set(PACKAGE_VERSION_COMPATIBLE TRUE)
        endif()
    env:
      CMAKE_PREFIX_PATH: $PROJECT/old
    then: cmake --build build && build/app
    expect: pass
