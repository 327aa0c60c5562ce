about: A helper three includes deep sets CMP0135 without a guard, although the project accepts CMake versions older than that policy. https://github.com/InsightSoftwareConsortium/ITK/issues/4411
needs:
- debian
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16.3)
    foreach(p CMP0091 CMP0120)
      if(POLICY ${p})
        cmake_policy(SET ${p} NEW)
      endif()
    endforeach()
    project(imaging CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/CMake)
    include(CMakeDependentOption)
    option(BUILD_TESTING "Tests and developer tools" ON)
    include(ModuleMacros)
    imaging_module(Common common.cxx)
  CMake/ModuleMacros.cmake: |
    include(${CMAKE_CURRENT_LIST_DIR}/ModuleFormat.cmake)
    macro(imaging_module name)
      add_library(Imaging${name} ${ARGN})
    endmacro()
  CMake/ModuleFormat.cmake: |
    cmake_dependent_option(IMAGING_USE_FORMATTER "Set up the formatter" ON "BUILD_TESTING" OFF)
    if(IMAGING_USE_FORMATTER AND NOT EXISTS "${FORMATTER_EXECUTABLE}")
      include(${PROJECT_SOURCE_DIR}/Utilities/Formatter/Unpack.cmake)
    endif()
  Utilities/Formatter/Unpack.cmake: |
    cmake_policy(SET CMP0135 NEW)
    add_custom_target(formatter COMMAND ${CMAKE_COMMAND} -E echo unpacking)
  common.cxx: |
    int dimension() { return 3; }
cases:
  cmake-3.16:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: block
    symptom: Policy "CMP0135" is not known
    names: CMP0135
  fixed:
    files:
      Utilities/Formatter/Unpack.cmake: |
        if(POLICY CMP0135)
          cmake_policy(SET CMP0135 NEW)
        endif()
        add_custom_target(formatter COMMAND ${CMAKE_COMMAND} -E echo unpacking)
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: pass
  helper-not-reached:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build -DBUILD_TESTING=OFF
    then: cmake --build build -j1
    expect: pass
