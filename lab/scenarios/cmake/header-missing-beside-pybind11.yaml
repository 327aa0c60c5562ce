about: pybind11 finds Python by itself, in either of its two ways, and the module includes a header that is in none of its folders.
needs:
- torch-2.11
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(p CXX)
    find_package(pybind11 REQUIRED)
    pybind11_add_module(ext NO_EXTRAS ext.cpp)
    target_include_directories(ext PRIVATE ${FOLDER})
  ext.cpp: |
    #include <Python.h>
    #include <grid/cell.h>
  include/grid/cell.h: |
    struct Cell {};
cases:
  new-way-wrong-folder:
    env:
      PATH: $LAB/torch-2.11/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$LAB/torch-2.11/lib/python3.11/site-packages -DPYBIND11_FINDPYTHON=ON -DFOLDER=include/grid
    then: cmake --build build
    expect: block
    symptom: grid/cell.h. No such file
    names: grid/cell.h
  new-way-right-folder:
    env:
      PATH: $LAB/torch-2.11/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$LAB/torch-2.11/lib/python3.11/site-packages -DPYBIND11_FINDPYTHON=ON -DFOLDER=include
    then: cmake --build build
    expect: pass
  new-way-both-folders:
    env:
      PATH: $LAB/torch-2.11/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$LAB/torch-2.11/lib/python3.11/site-packages -DPYBIND11_FINDPYTHON=ON -DFOLDER='include/grid;include'
    then: cmake --build build
    expect: pass
  old-way-wrong-folder:
    env:
      PATH: $LAB/torch-2.11/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$LAB/torch-2.11/lib/python3.11/site-packages -DPYBIND11_FINDPYTHON=OFF -DPYTHON_EXECUTABLE=$LAB/torch-2.11/bin/python3 -DFOLDER=include/grid
    then: cmake --build build
    expect: block
    symptom: grid/cell.h. No such file
    names: grid/cell.h
  old-way-right-folder:
    env:
      PATH: $LAB/torch-2.11/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$LAB/torch-2.11/lib/python3.11/site-packages -DPYBIND11_FINDPYTHON=OFF -DPYTHON_EXECUTABLE=$LAB/torch-2.11/bin/python3 -DFOLDER=include
    then: cmake --build build
    expect: pass
  old-way-both-folders:
    env:
      PATH: $LAB/torch-2.11/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$LAB/torch-2.11/lib/python3.11/site-packages -DPYBIND11_FINDPYTHON=OFF -DPYTHON_EXECUTABLE=$LAB/torch-2.11/bin/python3 -DFOLDER='include/grid;include'
    then: cmake --build build
    expect: pass
