about: A header-only library passes a Clang-only warning switch through add_definitions, and its one placeholder
  target is compiled with gcc. https://github.com/g-truc/glm/issues/660
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(vecmath CXX)
    add_definitions(-DVECMATH_QUIET -Weverything)
    add_subdirectory(vecmath)
  vecmath/CMakeLists.txt: |
    add_library(vecmath INTERFACE)
    option(VECMATH_PLACEHOLDER "Compile a program so that editors list the headers" ON)
    if(VECMATH_PLACEHOLDER)
      file(GLOB placeholder_sources detail/*.cpp)
      add_executable(placeholder ${placeholder_sources})
    endif()
  vecmath/detail/placeholder.cpp: |
    int main() {}
cases:
  gcc:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unrecognized command.line option.*-Weverything
    names: Weverything
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(vecmath CXX)
        add_definitions(-DVECMATH_QUIET)
        add_subdirectory(vecmath)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  nothing-is-compiled:
    command: cmake -S . -B build -DVECMATH_PLACEHOLDER=OFF
    then: cmake --build build
    expect: pass
