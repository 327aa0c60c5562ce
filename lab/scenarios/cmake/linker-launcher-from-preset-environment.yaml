about: A hidden base preset exports CMAKE_C_LINKER_LAUNCHER, naming a program that is not installed. (Listed kind, other shape.)
needs:
- debian
files:
  main.c: |
    int main() { return 0; }
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.24)
    project(demo C)
    add_library(core STATIC core.c)
    add_executable(app main.c)
    target_link_libraries(app core)
  core.c: |
    int core(void) { return 0; }
  CMakePresets.json: |
    {"version": 3, "configurePresets": [
      {"name": "farm", "hidden": true, "environment": {"WRAP": "rewrapper", "CMAKE_C_LINKER_LAUNCHER": "$env{WRAP}"}},
      {"name": "dev", "inherits": "farm", "generator": "Ninja", "binaryDir": "${sourceDir}/build"}]}
cases:
  absent:
    command: cmake --preset dev
    then: cmake --build build
    expect: block
    symptom: rewrapper.*(not found|No such)
    names: rewrapper|LINKER_LAUNCHER
  unset:
    files:
      CMakePresets.json: |
        {"version": 3, "configurePresets": [
          {"name": "farm", "hidden": true, "environment": {"WRAP": "rewrapper", "CMAKE_C_LINKER_LAUNCHER": "$env{WRAP}"}},
          {"name": "dev", "inherits": "farm", "environment": {"CMAKE_C_LINKER_LAUNCHER": null}, "generator": "Ninja", "binaryDir": "${sourceDir}/build"}]}
    command: cmake --preset dev
    then: cmake --build build
    expect: pass
  child-redefines-the-word:
    files:
      CMakePresets.json: |
        {"version": 3, "configurePresets": [
          {"name": "farm", "hidden": true, "environment": {"WRAP": "rewrapper", "CMAKE_C_LINKER_LAUNCHER": "$env{WRAP}"}},
          {"name": "dev", "inherits": "farm", "environment": {"WRAP": "nice"}, "generator": "Ninja", "binaryDir": "${sourceDir}/build"}]}
    command: cmake --preset dev
    then: cmake --build build
    expect: pass
    may_warn: true
