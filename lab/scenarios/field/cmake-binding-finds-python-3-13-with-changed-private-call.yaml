about: The binding accepts any Python 3 and finds 3.13, where a private integer function that it calls takes one more argument.
  After https://github.com/MikePopoloski/slang/issues/1147
needs:
- python-3.13
- python-3.10
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES CXX)
    find_package(Python 3.8 REQUIRED COMPONENTS Interpreter Development.Module)
    Python_add_library(bigint MODULE bigint.cpp)
  bigint.cpp: |
    #include <Python.h>
    int to_bytes(PyObject *number, unsigned char *out, size_t size) {
      return _PyLong_AsByteArray((PyLongObject *)number, out, size, 1, 0);
    }
cases:
  python-3-13:
    env:
      PATH: $LAB/python-3.13/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: too few arguments to function.*_PyLong_AsByteArray
    names: _PyLong_AsByteArray|3\.13
  call-follows-the-version:
    files:
      bigint.cpp: |
        #include <Python.h>
        int to_bytes(PyObject *number, unsigned char *out, size_t size) {
        #if PY_VERSION_HEX >= 0x030D0000
          return _PyLong_AsByteArray((PyLongObject *)number, out, size, 1, 0, 1);
        #else
          return _PyLong_AsByteArray((PyLongObject *)number, out, size, 1, 0);
        #endif
        }
    env:
      PATH: $LAB/python-3.13/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  python-3-10:
    env:
      PATH: $LAB/python-3.10/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
