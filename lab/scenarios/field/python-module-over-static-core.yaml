about: A GPU compute framework builds its core as a static library without position-independent code. Turning on the Python
  bindings from plain CMake links that archive into a module. https://github.com/KomputeProject/kompute/pull/387
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(vcompute LANGUAGES CXX)
    option(VC_OPT_BUILD_PYTHON "Python bindings" OFF)
    add_subdirectory(src)
    if(VC_OPT_BUILD_PYTHON)
      add_subdirectory(python)
    endif()
  src/CMakeLists.txt: |
    add_library(vcompute Pipeline.cpp)
    add_library(vcompute::vcompute ALIAS vcompute)
  src/Pipeline.cpp: |
    #include <cstdio>
    #include <stdexcept>
    int dispatch(int groups) {
      if (groups < 0) throw std::runtime_error("negative workgroup count");
      std::fprintf(stdout, "dispatch %d\n", groups);
      return groups;
    }
  python/CMakeLists.txt: |
    find_package(Python3 REQUIRED COMPONENTS Interpreter Development.Module)
    Python3_add_library(vc MODULE module.cpp)
    target_link_libraries(vc PRIVATE vcompute::vcompute)
  python/module.cpp: |
    #include <Python.h>
    int dispatch(int);
    static PyModuleDef def = {PyModuleDef_HEAD_INIT, "vc"};
    PyMODINIT_FUNC PyInit_vc() { dispatch(0); return PyModule_Create(&def); }
cases:
  static-core:
    command: cmake -S . -B build -DVC_OPT_BUILD_PYTHON=ON
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: (?i)fPIC|position.independent
  pic-everywhere:
    command: cmake -S . -B build -DVC_OPT_BUILD_PYTHON=ON -DCMAKE_POSITION_INDEPENDENT_CODE=ON
    then: cmake --build build
    expect: pass
  shared-core:
    command: cmake -S . -B build -DVC_OPT_BUILD_PYTHON=ON -DBUILD_SHARED_LIBS=ON
    then: cmake --build build
    expect: pass
