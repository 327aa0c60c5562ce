about: The Python bindings' own NumPy finder asks the chosen interpreter for NumPy's version and include folder and parses
  the answer unchecked. That interpreter has no usable NumPy, so the string commands receive nothing. https://github.com/ds4dm/ecole/issues/132
needs:
- python-3.10
- tf-2.8
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(branchlab CXX)
    option(BRANCHLAB_PYTHON "Build the Python bindings" ON)
    add_library(branchlab STATIC src/env.cpp)
    if(BRANCHLAB_PYTHON)
      find_package(PythonInterp 3 REQUIRED)
      include(cmake/FindNumPy.cmake)
      add_library(branchlab_py MODULE python/module.cpp)
      target_include_directories(branchlab_py PRIVATE ${NUMPY_INCLUDE_DIR})
    endif()
  cmake/FindNumPy.cmake: |
    execute_process(
      COMMAND ${PYTHON_EXECUTABLE} -c "import numpy; print(numpy.__version__, numpy.get_include(), sep='|')"
      OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    string(REGEX REPLACE "[|]" ";" fields ${answer})
    list(GET fields 0 NUMPY_VERSION)
    list(GET fields 1 NUMPY_INCLUDE_DIR)
    message(STATUS "NumPy ${NUMPY_VERSION}")
  src/env.cpp: |
    int step(int node) { return node + 1; }
  python/module.cpp: |
    #include <numpy/numpyconfig.h>
    extern "C" unsigned numpy_abi() { return NPY_ABI_VERSION; }
cases:
  interpreter-without-numpy:
    command: cmake -S . -B build -DPYTHON_EXECUTABLE=$LAB/python-3.10/bin/python
    then: cmake --build build
    expect: block
    symptom: needs at least 6 arguments
    names: (?i)numpy
  interpreter-with-numpy:
    command: cmake -S . -B build -DPYTHON_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: cmake --build build
    expect: pass
  bindings-off:
    command: cmake -S . -B build -DPYTHON_EXECUTABLE=$LAB/python-3.10/bin/python -DBRANCHLAB_PYTHON=OFF
    then: cmake --build build
    expect: pass
