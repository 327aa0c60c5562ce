about: A helper links every extension module to PYTHON_LIBRARIES. The Python in use offers only the archive of the interpreter,
  which was not compiled as position-independent code. https://github.com/thewtex/cython-cmake-example/issues/10
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(series C)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR}/cmake)
    include(UseExtension)
    add_subdirectory(src)
  cmake/UseExtension.cmake: |
    find_package(PythonLibs REQUIRED)
    function(add_extension name)
      add_library(${name} MODULE ${ARGN})
      set_target_properties(${name} PROPERTIES PREFIX "")
      target_include_directories(${name} PRIVATE ${PYTHON_INCLUDE_DIRS})
      if(APPLE)
        set_target_properties(${name} PROPERTIES LINK_FLAGS "-undefined dynamic_lookup")
      else()
        target_link_libraries(${name} ${PYTHON_LIBRARIES})
      endif()
    endfunction()
  src/CMakeLists.txt: |
    add_extension(series series.c)
  src/series.c: |
    #include <Python.h>
    static struct PyModuleDef def = {PyModuleDef_HEAD_INIT, "series", NULL, -1, NULL};
    PyMODINIT_FUNC PyInit_series(void) { return PyModule_Create(&def); }
cases:
  interpreter-archive:
    command: cmake -S . -B build -DPYTHON_INCLUDE_DIR=/usr/include/python3.11 -DPYTHON_LIBRARY=/usr/lib/x86_64-linux-gnu/libpython3.11.a
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: (?i)PIC\b|position.independent
  shared-libpython:
    command: cmake -S . -B build -DPYTHON_INCLUDE_DIR=/usr/include/python3.11 -DPYTHON_LIBRARY=/usr/lib/x86_64-linux-gnu/libpython3.11.so
    then: cmake --build build
    expect: pass
  archive-built-with-pic:
    command: cmake -S . -B build -DPYTHON_INCLUDE_DIR=/usr/include/python3.11 -DPYTHON_LIBRARY=/usr/lib/python3.11/config-3.11-x86_64-linux-gnu/libpython3.11-pic.a
    then: cmake --build build
    expect: pass
