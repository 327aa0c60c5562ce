about: >
  The presets file declares a format version that the installed CMake does not know, so the documented
  preset command stops at once. https://github.com/JPenuchot/ctbench/issues/21
needs: [debian, cmake-4]
files:
  CMakePresets.json: |
    {
      "version": 8,
      "configurePresets": [
        {"name": "base", "hidden": true, "generator": "Ninja", "binaryDir": "${sourceDir}/build"},
        {"name": "release", "inherits": "base", "cacheVariables": {"CMAKE_BUILD_TYPE": "Release"}}
      ],
      "buildPresets": [{"name": "release", "configurePreset": "release"}]
    }
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(timegraph VERSION 1.2 LANGUAGES CXX)
    option(TIMEGRAPH_PLOTTER "Build the plotter" ON)
    if(TIMEGRAPH_PLOTTER)
      add_subdirectory(plotter)
    endif()
  plotter/CMakeLists.txt: |
    add_executable(plotter main.cpp)
    target_compile_features(plotter PRIVATE cxx_std_20)
  plotter/main.cpp: |
    int main() { return 0; }
cases:
  system-cmake:
    command: cmake --preset release
    then: cmake --build build
    expect: block
    symptom: Unrecognized "version" field
    names: (?i)preset.*version|version.*preset
  fixed:
    env: {PATH: "$LAB/cmake-4/bin:$PATH"}
    command: cmake --preset release
    then: cmake --build --preset release
    expect: pass
  system-cmake-without-the-preset:
    command: cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
