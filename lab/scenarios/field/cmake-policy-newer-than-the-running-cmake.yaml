about: The project sets, with no guard, a policy later than its stated minimum version, and an older CMake does not know it (policy
  and versions moved forward to fit this machine). https://github.com/opengl-tutorials/ogl/issues/16
needs:
- debian
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(lessons CXX)
    if(CMAKE_BINARY_DIR STREQUAL CMAKE_SOURCE_DIR)
      message(FATAL_ERROR "Use a separate build folder")
    endif()
    # Keep the timestamps of unpacked assets.
    cmake_policy(SET CMP0135 OLD)
    add_executable(lesson01 lesson01/main.cpp)
  lesson01/main.cpp: |
    int main() { return 0; }
cases:
  unknown-policy:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: '"CMP0135" is not known'
    names: CMP0135|policy
  line-removed:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(lessons CXX)
        if(CMAKE_BINARY_DIR STREQUAL CMAKE_SOURCE_DIR)
          message(FATAL_ERROR "Use a separate build folder")
        endif()
        # Keep the timestamps of unpacked assets.
        add_executable(lesson01 lesson01/main.cpp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  guarded:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(lessons CXX)
        if(CMAKE_BINARY_DIR STREQUAL CMAKE_SOURCE_DIR)
          message(FATAL_ERROR "Use a separate build folder")
        endif()
        # Keep the timestamps of unpacked assets.
        if(POLICY CMP0135)
          cmake_policy(SET CMP0135 OLD)
        endif()
        add_executable(lesson01 lesson01/main.cpp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
