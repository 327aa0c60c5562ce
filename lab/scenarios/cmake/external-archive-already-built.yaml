about: The external project was built earlier with the variable set. It is not configured again.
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
  stamps:
    setup: |
      tar czf dep.tar.gz dep-1.0 && rm -r dep-1.0
      export PATH=$LAB/cmake-4/bin:$PATH CMAKE_POLICY_VERSION_MINIMUM=3.5
      cmake -S . -B build && cmake --build build
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cmake-4/bin:$PATH
