about: The project asks for exactly the three-part Python version of a dependency, with only the Development component.
  CMake 3.16's module reports two parts, so the right Python is refused. https://github.com/AIDASoft/podio/issues/161
needs:
- debian
- cmake-3.16
- python-3.10
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(eventio C CXX)
    find_package(Histo REQUIRED)
    # Embed the very Python that Histo was built for. Some CMake releases cannot see its patch level.
    set(WANTED_PYTHON ${Histo_PYTHON_VERSION})
    if(CMAKE_VERSION VERSION_EQUAL 3.14.3)
      string(REGEX MATCH "^[0-9]+[.][0-9]+" WANTED_PYTHON ${WANTED_PYTHON})
    endif()
    find_package(Python ${WANTED_PYTHON} EXACT REQUIRED COMPONENTS Development)
    add_library(eventio SHARED store.cc)
    target_link_libraries(eventio PRIVATE Python::Python)
  store.cc: |
    #include <Python.h>
    int ready() { return Py_IsInitialized(); }
setup: |
  mkdir -p ~/histo/lib/cmake/Histo
  echo "set(Histo_PYTHON_VERSION $($LAB/python-3.10/bin/python -V | cut -d' ' -f2))" > ~/histo/lib/cmake/Histo/HistoConfig.cmake
cases:
  cmake-3.16:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/histo -DPython_ROOT_DIR=$LAB/python-3.10
    then: cmake --build build
    expect: block
    symptom: 'Could NOT find Python: Found unsuitable version'
    names: python
  release-added-to-the-exceptions:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.12)
        project(eventio C CXX)
        find_package(Histo REQUIRED)
        # Embed the very Python that Histo was built for. Some CMake releases cannot see its patch level.
        set(WANTED_PYTHON ${Histo_PYTHON_VERSION})
        if(CMAKE_VERSION VERSION_LESS 3.17)
          string(REGEX MATCH "^[0-9]+[.][0-9]+" WANTED_PYTHON ${WANTED_PYTHON})
        endif()
        find_package(Python ${WANTED_PYTHON} EXACT REQUIRED COMPONENTS Development)
        add_library(eventio SHARED store.cc)
        target_link_libraries(eventio PRIVATE Python::Python)
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/histo -DPython_ROOT_DIR=$LAB/python-3.10
    then: cmake --build build
    expect: pass
  newer-cmake:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/histo -DPython_ROOT_DIR=$LAB/python-3.10
    then: cmake --build build
    expect: pass
