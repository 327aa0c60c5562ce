about: An inherited preset names the compilers by paths in /usr/bin. On this machine they are on PATH, but in another
  folder. https://github.com/vcmi/vcmi/pull/7086
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(game C CXX)
    add_executable(game main.cpp)
  main.cpp: |
    int main() {}
  CMakePresets.json: |
    {
      "version": 3,
      "configurePresets": [
        {"name": "base", "hidden": true, "generator": "Ninja", "binaryDir": "${sourceDir}/build"},
        {"name": "clang", "hidden": true, "inherits": "base",
         "cacheVariables": {"CMAKE_C_COMPILER": "/usr/bin/clang", "CMAKE_CXX_COMPILER": "/usr/bin/clang++"}},
        {"name": "linux-debug", "inherits": "clang", "cacheVariables": {"CMAKE_BUILD_TYPE": "Debug"}}
      ]
    }
cases:
  absolute-paths:
    command: cmake --preset linux-debug
    then: cmake --build build
    expect: block
    symptom: is not a full path to an existing compiler
    names: /usr/bin/clang
    env:
      PATH: /usr/lib/llvm-14/bin:$PATH
  fixed:
    files:
      CMakePresets.json: |
        {
          "version": 3,
          "configurePresets": [
            {"name": "base", "hidden": true, "generator": "Ninja", "binaryDir": "${sourceDir}/build"},
            {"name": "clang", "hidden": true, "inherits": "base",
             "cacheVariables": {"CMAKE_C_COMPILER": "clang", "CMAKE_CXX_COMPILER": "clang++"}},
            {"name": "linux-debug", "inherits": "clang", "cacheVariables": {"CMAKE_BUILD_TYPE": "Debug"}}
          ]
        }
    command: cmake --preset linux-debug
    then: cmake --build build
    expect: pass
    env:
      PATH: /usr/lib/llvm-14/bin:$PATH
  user-preset-inherits-a-local-one-first:
    files:
      CMakeUserPresets.json: |
        {
          "version": 3,
          "configurePresets": [
            {"name": "local", "hidden": true,
             "cacheVariables": {"CMAKE_C_COMPILER": "clang", "CMAKE_CXX_COMPILER": "clang++"}},
            {"name": "mine", "inherits": ["local", "linux-debug"]}
          ]
        }
    command: cmake --preset mine
    then: cmake --build build
    expect: pass
    env:
      PATH: /usr/lib/llvm-14/bin:$PATH
