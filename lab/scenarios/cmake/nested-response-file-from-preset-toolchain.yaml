about: An inherited preset names a toolchain file, whose Release flags are a response file that includes a second one with
  a Clang-only flag.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(dsp C)
    add_executable(dsp main.c)
  main.c: |
    int main(void) { return 0; }
  CMakePresets.json: |
    {
      "version": 3,
      "configurePresets": [
        {
          "name": "base",
          "hidden": true,
          "generator": "Ninja",
          "binaryDir": "${sourceDir}/build",
          "toolchainFile": "${sourceDir}/cmake/site.cmake"
        },
        {
          "name": "dev",
          "inherits": "base",
          "cacheVariables": {
            "CMAKE_BUILD_TYPE": "Release"
          }
        }
      ]
    }
  cmake/site.cmake: |
    set(CMAKE_C_COMPILER gcc-12)
    set(CMAKE_C_FLAGS_RELEASE_INIT "@${CMAKE_CURRENT_LIST_DIR}/release.rsp")
  cmake/tuning.rsp: |
    -fno-math-errno
    -fslp-vectorize
setup: |
  echo "-pipe @$PWD/cmake/tuning.rsp" > cmake/release.rsp
cases:
  gcc-release:
    command: cmake --preset dev
    then: cmake --build build
    expect: block
    symptom: unrecognized command-line option .-fslp-vectorize
    names: slp-vectorize|tuning\.rsp
  gcc-spelling:
    files:
      cmake/tuning.rsp: |
        -fno-math-errno
        -ftree-slp-vectorize
    command: cmake --preset dev
    then: cmake --build build
    expect: pass
  command-line-replaces-the-init-flags:
    command: cmake --preset dev -DCMAKE_C_FLAGS_RELEASE=-O2
    then: cmake --build build
    expect: pass
