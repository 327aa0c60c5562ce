about: CMake reads the override file for CUDA only from 3.21 on.
needs:
- cuda-12.4
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    set(CMAKE_USER_MAKE_RULES_OVERRIDE_CUDA ${CMAKE_SOURCE_DIR}/rules.cmake)
    project(app CXX CUDA)
    if(SETTLED)
      message(FATAL_ERROR "The override was read")
    endif()
  rules.cmake: |
    set(SETTLED ON)
cases:
  not-read:
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  read:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: override was read
    names: override was read
