about: With Python support on, a NumPy that is not found only gives a warning. Configuring succeeds and the plugin then lacks
  the NumPy header. https://github.com/PDAL/PDAL/pull/184
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(points LANGUAGES CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    option(USE_PYTHON "Python filters" OFF)
    add_library(points points.cpp)
    if(USE_PYTHON)
      find_package(PythonInterp 3 REQUIRED)
      find_package(NumPy)
      if(NUMPY_FOUND)
        include_directories(SYSTEM ${NUMPY_INCLUDE_DIR})
      endif()
      add_subdirectory(plang)
    endif()
  points.cpp: |
    int points() { return 0; }
  cmake/FindNumPy.cmake: |
    execute_process(COMMAND ${PYTHON_EXECUTABLE} -c "import numpy; print(numpy.get_include())"
      RESULT_VARIABLE _status OUTPUT_VARIABLE NUMPY_INCLUDE_DIR ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(_status EQUAL 0)
      set(NUMPY_FOUND TRUE)
    else()
      message(WARNING "NumPy was not found")
    endif()
  plang/CMakeLists.txt: |
    add_library(plang array.cpp)
    target_link_libraries(plang points)
  plang/array.cpp: |
    #include <numpy/arrayobject.h>
    int api() { return NPY_VERSION; }
setup: |
  /usr/bin/python3 -m venv --without-pip ~/plain
  /usr/bin/python3 -m venv --without-pip ~/science
  np=$(echo ~/science/lib/python3*/site-packages)/numpy
  mkdir -p $np/core/include/numpy
  printf 'import os\n__version__ = "1.24.2"\ndef get_include():\n    return os.path.join(os.path.dirname(__file__), "core", "include")\n' > $np/__init__.py
  echo '#define NPY_VERSION 0x01000009' > $np/core/include/numpy/arrayobject.h
cases:
  no-numpy:
    command: cmake -S . -B build -DUSE_PYTHON=ON -DPYTHON_EXECUTABLE=$HOME/plain/bin/python
    then: cmake --build build -j1
    expect: block
    symptom: 'numpy/arrayobject.h: No such file'
    names: numpy
  fixed:
    command: cmake -S . -B build -DUSE_PYTHON=ON -DPYTHON_EXECUTABLE=$HOME/science/bin/python
    then: cmake --build build -j1
    expect: pass
  python-off:
    command: cmake -S . -B build -DUSE_PYTHON=OFF -DPYTHON_EXECUTABLE=$HOME/plain/bin/python
    then: cmake --build build -j1
    expect: pass
