about: A program calls Python's functions, whose prototypes give their result to a macro, and does not link libpython.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(p C CXX)
    find_package(Python REQUIRED COMPONENTS Interpreter Development)
    add_executable(app app.cc)
    target_link_libraries(app Python::Module)
  app.cc: |
    #include <Python.h>
    int main() { Py_Initialize(); return 0; }
  m.cc: |
    #include <Python.h>
    int ready() { return 0; }
    PyMODINIT_FUNC PyInit_m() { return PyLong_FromLong(1); }
  main.cc: |
    int ready();
    int main() { return ready(); }
cases:
  embedded:
    command: cmake -S . -B build -DPython_EXECUTABLE=/usr/bin/python3
    then: cmake --build build
    expect: block
    symptom: undefined reference to .Py_Initialize
    names: Py_Initialize.*python
  through-an-extension:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        find_package(Python REQUIRED COMPONENTS Interpreter Development)
        add_library(m SHARED m.cc)
        target_link_libraries(m PRIVATE Python::Module)
        add_executable(app main.cc)
        target_link_libraries(app m)
    command: cmake -S . -B build -DPython_EXECUTABLE=/usr/bin/python3
    then: cmake --build build
    expect: block
    symptom: undefined reference to .PyLong
    names: PyLong_FromLong
  linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        find_package(Python REQUIRED COMPONENTS Interpreter Development)
        add_executable(app app.cc)
        target_link_libraries(app Python::Python)
    command: cmake -S . -B build -DPython_EXECUTABLE=/usr/bin/python3
    then: cmake --build build
    expect: pass
  extension-alone:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        find_package(Python REQUIRED COMPONENTS Interpreter Development)
        add_library(m SHARED m.cc)
        target_link_libraries(m PRIVATE Python::Module)
    command: cmake -S . -B build -DPython_EXECUTABLE=/usr/bin/python3
    then: cmake --build build
    expect: pass
  program-brings-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        find_package(Python REQUIRED COMPONENTS Interpreter Development)
        add_library(m SHARED m.cc)
        target_link_libraries(m PRIVATE Python::Module)
        add_executable(app main.cc)
        target_link_libraries(app m Python::Python)
    command: cmake -S . -B build -DPython_EXECUTABLE=/usr/bin/python3
    then: cmake --build build
    expect: pass
  macro-defines-the-function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app app.c)
      app.c: |
        #define STUB_OF(name) int name(void) { return 0; }
        #define API(type) type
        API(int) zlibCompileFlags(void);
        STUB_OF(zlibCompileFlags) int other(void);
        int main(void) { return zlibCompileFlags(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
