about: The user names the interpreter that has NumPy with Python_EXECUTABLE, but the project calls FindPython3, which ignores
  that variable and takes another interpreter whose components are incomplete. https://github.com/siconos/siconos/issues/423
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(mechanics LANGUAGES C CXX)
    option(WITH_PYTHON_WRAPPER "Bindings" ON)
    include(cmake/Setup.cmake)
    if(WITH_PYTHON_WRAPPER)
      Python3_add_library(kernel MODULE wrap.cpp)
      target_link_libraries(kernel PRIVATE Python3::NumPy)
    endif()
  wrap.cpp: |
    #include <numpy/arrayobject.h>
    int api() { return NPY_VERSION; }
  cmake/Setup.cmake: |
    if(WITH_PYTHON_WRAPPER)
      find_package(Python3 COMPONENTS Development Interpreter NumPy REQUIRED)
    else()
      find_package(Python3 COMPONENTS Interpreter REQUIRED)
    endif()
setup: |
  /usr/bin/python3 -m venv --without-pip ~/plain
  /usr/bin/python3 -m venv --without-pip ~/science
  np=$(echo ~/science/lib/python3*/site-packages)/numpy
  mkdir -p $np/core/include/numpy
  printf 'import os\n__version__ = "1.24.2"\ndef get_include():\n    return os.path.join(os.path.dirname(__file__), "core", "include")\n' > $np/__init__.py
  echo '#define NPY_VERSION 0x01000009' > $np/core/include/numpy/arrayobject.h
cases:
  hint-ignored:
    env:
      PATH: /usr/bin:/bin
    command: cmake -S . -B build -DPython_EXECUTABLE=$HOME/science/bin/python
    then: cmake --build build -j1
    expect: block
    symptom: Could NOT find Python3
    names: NumPy|Python3?_EXECUTABLE
  fixed:
    env:
      PATH: /usr/bin:/bin
    command: cmake -S . -B build -DPython3_EXECUTABLE=$HOME/science/bin/python
    then: cmake --build build -j1
    expect: pass
  environment-is-active:
    env:
      VIRTUAL_ENV: $HOME/science
      PATH: $HOME/science/bin:/usr/bin:/bin
    command: cmake -S . -B build -DPython_EXECUTABLE=$HOME/science/bin/python
    then: cmake --build build -j1
    expect: pass
