about: The project sets CMP0026 to OLD in order to read the LOCATION of its own library. CMake 4 has removed that behaviour.
  https://github.com/thelfer/tfel/issues/740
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    cmake_policy(SET CMP0026 OLD)
    project(materials LANGUAGES CXX)
    enable_testing()
    add_subdirectory(tests)
  tests/law.cpp: |
    int law() { return 0; }
  tests/CMakeLists.txt: |
    add_library(Behaviours SHARED law.cpp)
    get_property(library TARGET Behaviours PROPERTY LOCATION)
    add_test(NAME exists COMMAND test -f ${library})
cases:
  cmake-4:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: block
    symptom: CMP0026 may not be set to OLD
    names: CMP0026|LOCATION
  fixed:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build -j1
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(materials LANGUAGES CXX)
        enable_testing()
        add_subdirectory(tests)
      tests/CMakeLists.txt: |
        add_library(Behaviours SHARED law.cpp)
        add_test(NAME exists COMMAND test -f $<TARGET_FILE:Behaviours>)
    expect: pass
  cmake-3:
    env:
      PATH: /usr/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: pass
