about: The project checks a build flavour of its own before project() and gives it no default, so the plain command from its guide stops.
  https://github.com/rpav/c2ffi/issues/84
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15)
    include(CMake/flavours.cmake)
    project(headerdump CXX)
    add_executable(headerdump main.cpp)
    target_compile_options(headerdump PRIVATE ${FLAVOUR_FLAGS})
  CMake/flavours.cmake: |
    set(flavours Release Debug Profile)
    set(flags_Release -O2)
    set(flags_Debug -O0 -g)
    set(flags_Profile -O2 -g)
    if(NOT "${BUILD_FLAVOUR}" IN_LIST flavours)
      message(FATAL_ERROR "Unknown BUILD_FLAVOUR '${BUILD_FLAVOUR}'")
    endif()
    set(FLAVOUR_FLAGS ${flags_${BUILD_FLAVOUR}})
  main.cpp: |
    int main() { return 0; }
cases:
  plain-command:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unknown BUILD_FLAVOUR ''
    names: BUILD_FLAVOUR
  default-added:
    files:
      CMake/flavours.cmake: |
        set(flavours Release Debug Profile)
        set(flags_Release -O2)
        set(flags_Debug -O0 -g)
        set(flags_Profile -O2 -g)
        set(BUILD_FLAVOUR Release CACHE STRING "Kind of build")
        if(NOT "${BUILD_FLAVOUR}" IN_LIST flavours)
          message(FATAL_ERROR "Unknown BUILD_FLAVOUR '${BUILD_FLAVOUR}'")
        endif()
        set(FLAVOUR_FLAGS ${flags_${BUILD_FLAVOUR}})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  flavour-given:
    command: cmake -S . -B build -DBUILD_FLAVOUR=Debug
    then: cmake --build build
    expect: pass
