about: The bindings require the NumPy component, and the chosen interpreter has no NumPy. After https://github.com/qmcurrents/gimic/issues/298
needs:
- python-3.10
- tf-2.8
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(currents C)
    option(ENABLE_BINDINGS "Python module" ON)
    option(ENABLE_ARRAYS "Return fields as arrays" ON)
    add_library(field STATIC src/field.c)
    set_property(TARGET field PROPERTY POSITION_INDEPENDENT_CODE ON)
    if(ENABLE_BINDINGS)
      add_subdirectory(python)
    endif()
  src/field.c: |
    double field_at(double r) { return 1 / r; }
  python/CMakeLists.txt: |
    set(parts Interpreter Development.Module)
    if(ENABLE_ARRAYS)
      list(APPEND parts NumPy)
    endif()
    find_package(Python3 3.8 REQUIRED COMPONENTS ${parts})
    Python3_add_library(_currents MODULE module.c)
    target_link_libraries(_currents PRIVATE field $<$<BOOL:${ENABLE_ARRAYS}>:Python3::NumPy>)
  python/module.c: |
    #include <Python.h>
    static PyModuleDef def = {PyModuleDef_HEAD_INIT, "_currents"};
    PyMODINIT_FUNC PyInit__currents(void) { return PyModule_Create(&def); }
cases:
  bare-interpreter:
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/python-3.10/bin/python
    then: cmake --build build
    expect: block
    symptom: missing:[^)]*NumPy
    names: numpy
  interpreter-with-numpy:
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: cmake --build build
    expect: pass
  arrays-off:
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/python-3.10/bin/python -DENABLE_ARRAYS=OFF
    then: cmake --build build
    expect: pass
  configure-supplies-it:
    files:
      supply.cmake: |
        file(WRITE ${CMAKE_BINARY_DIR}/site/numpy/__init__.py "__version__ = '1.0'\ndef get_include(): return __path__[0]\n")
        file(WRITE ${CMAKE_BINARY_DIR}/site/numpy/numpy/arrayobject.h "")
        set(ENV{PYTHONPATH} ${CMAKE_BINARY_DIR}/site)
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/python-3.10/bin/python -DCMAKE_PROJECT_INCLUDE=$PROJECT/supply.cmake
    then: cmake --build build
    expect: pass
  headers-given:
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/python-3.10/bin/python -DPython3_NumPy_INCLUDE_DIR=$PROJECT/src
    then: cmake --build build
    expect: pass
