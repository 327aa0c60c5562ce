about: A preset's environment gives the external project its policy minimum at build time.
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p NONE)
    include(ExternalProject)
    ExternalProject_Add(dep URL ${CMAKE_SOURCE_DIR}/dep.tar.gz INSTALL_COMMAND "" )
  dep-1.0/CMakeLists.txt: |
    cmake_minimum_required(VERSION 2.8)
    project(dep NONE)
cases:
  configure-preset:
    files:
      CMakePresets.json: |
        {"version":3,"configurePresets":[{"name":"d","binaryDir":"build","environment":{"CMAKE_POLICY_VERSION_MINIMUM":"3.5"}}],"buildPresets":[{"name":"d","configurePreset":"d"}]}
    setup: |
      tar czf dep.tar.gz dep-1.0 && rm -r dep-1.0
    command: cmake --preset d
    then: cmake --build --preset d
    expect: pass
    env:
      PATH: $LAB/cmake-4/bin:$PATH
  build-preset:
    files:
      CMakePresets.json: |
        {"version":3,"configurePresets":[{"name":"d","binaryDir":"build"}],"buildPresets":[{"name":"d","configurePreset":"d","environment":{"CMAKE_POLICY_VERSION_MINIMUM":"3.5"}}]}
    setup: |
      tar czf dep.tar.gz dep-1.0 && rm -r dep-1.0
    command: cmake --preset d
    then: cmake --build --preset d
    expect: pass
    env:
      PATH: $LAB/cmake-4/bin:$PATH
