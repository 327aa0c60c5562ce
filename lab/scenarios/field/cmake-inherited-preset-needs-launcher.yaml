about: Every preset inherits a compiler launcher from a hidden preset in an included file, and the machine does
  not have that program. https://github.com/acts-project/acts/issues/3537
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(track LANGUAGES C)
    add_executable(app main.c)
  main.c: |
    int main(void) { return 0; }
  cmake/common.json: |
    {"version": 4, "configurePresets": [{"name": "common", "hidden": true, "generator": "Ninja",
      "binaryDir": "${sourceDir}/build", "cacheVariables": {"CMAKE_C_COMPILER_LAUNCHER": "ccache"}}]}
  CMakePresets.json: |
    {"version": 4, "include": ["cmake/common.json"], "configurePresets": [
      {"name": "dev", "inherits": "common", "cacheVariables": {"CMAKE_BUILD_TYPE": "Debug"}},
      {"name": "plain", "hidden": true, "cacheVariables": {"CMAKE_C_COMPILER_LAUNCHER": "$env{MY_LAUNCHER}"}},
      {"name": "laptop", "inherits": ["plain", "dev"]}]}
cases:
  dev:
    command: cmake --preset dev
    then: cmake --build build && build/app
    expect: block
    symptom: ccache.*not found
    names: ccache
  launcher-cleared:
    command: cmake --preset dev -DCMAKE_C_COMPILER_LAUNCHER=
    then: cmake --build build && build/app
    expect: pass
  first-parent-wins:
    command: cmake --preset laptop
    then: cmake --build build && build/app
    expect: pass
