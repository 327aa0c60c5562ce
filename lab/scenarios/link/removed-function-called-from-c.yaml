about: C code calls the removed PyString_FromString, which gcc 12 only warns of until the link.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_executable(app main.c)
    target_include_directories(app PRIVATE /usr/include/python3.11)
    target_link_libraries(app python3.11)
  main.c: |
    #include <Python.h>
    #include <stdio.h>

    int main(int argc, char **argv) {
      Py_Initialize();
      PyObject *name = PyString_FromString("m");
      Py_DECREF(name);
      return 0;
    }
cases:
  broken:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference|DSO missing
    names: PyString_FromString
  fixed:
    files:
      main.c: |
        #include <Python.h>
        #include <stdio.h>

        int main(int argc, char **argv) {
          Py_Initialize();
          PyObject *name = PyUnicode_FromString("m");
          Py_DECREF(name);
          return 0;
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
