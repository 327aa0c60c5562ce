about: A config file uses PACKAGE_PREFIX_DIR after it has found a dependency under another prefix. Only CMake 3.30 and later restore it.
needs:
- debian
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p NONE)
    find_package(Kit REQUIRED PATHS kit)
  kit/KitConfig.cmake: |
    set(PACKAGE_PREFIX_DIR ${CMAKE_CURRENT_LIST_DIR})
    if(NOT ALONE)
      find_package(Base REQUIRED PATHS ${CMAKE_CURRENT_LIST_DIR}/../base)
    endif()
    if(NOT EXISTS ${PACKAGE_PREFIX_DIR}/include)
      message(FATAL_ERROR "Kit has no ${PACKAGE_PREFIX_DIR}/include")
    endif()
  kit/include/kit.h: ''
  base/BaseConfig.cmake: |
    set(PACKAGE_PREFIX_DIR ${CMAKE_CURRENT_LIST_DIR})
cases:
  old-cmake:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Kit has no
    names: base/include
  new-cmake:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  no-dependency:
    command: cmake -S . -B build -DALONE=ON
    then: cmake --build build
    expect: pass
