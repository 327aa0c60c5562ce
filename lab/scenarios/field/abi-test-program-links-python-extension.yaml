about: The C++ test program links a Python extension, which by design leaves the interpreter's symbols undefined, and nothing on the link line supplies libpython. https://github.com/facebookresearch/faiss/issues/3944
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(knn CXX)
    option(KNN_ENABLE_PYTHON "Python bindings" ON)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    add_library(knn knn/index.cpp)
    if(KNN_ENABLE_PYTHON)
      find_package(Python REQUIRED COMPONENTS Interpreter Development)
      add_subdirectory(knn/python)
    endif()
    include(CTest)
    if(BUILD_TESTING)
      add_subdirectory(tests)
    endif()
  knn/index.cpp: |
    int search() { return 0; }
  knn/python/CMakeLists.txt: |
    add_library(knn_example_module SHARED module.cpp)
    set_target_properties(knn_example_module PROPERTIES PREFIX "_")
    target_link_libraries(knn_example_module PRIVATE knn Python::Module)
  knn/python/module.cpp: |
    #include <Python.h>
    int example_selector() { return 0; }
    static PyModuleDef def = {PyModuleDef_HEAD_INIT, "_knn_example_module"};
    PyMODINIT_FUNC PyInit__knn_example_module() { return PyModule_Create(&def); }
  tests/CMakeLists.txt: |
    add_executable(knn_test test_index.cpp)
    target_link_libraries(knn_test PRIVATE knn $<$<BOOL:${KNN_ENABLE_PYTHON}>:knn_example_module>)
    add_test(NAME knn_test COMMAND knn_test)
  tests/test_index.cpp: |
    int search();
    int example_selector();
    int main() { return search() + example_selector(); }
cases:
  extension-linked:
    command: cmake -S . -B build -DPython_EXECUTABLE=/usr/bin/python3
    then: cmake --build build -j1 && build/tests/knn_test
    expect: block
    symptom: undefined reference to .Py
    names: libpython|Python::|PyModule|knn_example_module
  fixed:
    files:
      tests/CMakeLists.txt: |
        add_executable(knn_test test_index.cpp)
        target_link_libraries(knn_test PRIVATE knn $<$<BOOL:${KNN_ENABLE_PYTHON}>:knn_example_module> $<$<BOOL:${KNN_ENABLE_PYTHON}>:Python::Python>)
        add_test(NAME knn_test COMMAND knn_test)
    command: cmake -S . -B build -DPython_EXECUTABLE=/usr/bin/python3
    then: cmake --build build -j1 && build/tests/knn_test
    expect: pass
  extension-links-libpython:
    files:
      knn/python/CMakeLists.txt: |
        add_library(knn_example_module SHARED module.cpp)
        set_target_properties(knn_example_module PROPERTIES PREFIX "_")
        target_link_libraries(knn_example_module PRIVATE knn Python::Python)
    command: cmake -S . -B build -DPython_EXECUTABLE=/usr/bin/python3
    then: cmake --build build -j1 && build/tests/knn_test
    expect: pass
