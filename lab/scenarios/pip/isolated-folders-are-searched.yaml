about: The isolated environment's site-packages is in CMAKE_PREFIX_PATH and its bin is on PATH, so what is looked up through them is
  found.
needs:
- debian
setup: python3 -m venv ~/venv
cases:
  header-by-suffix:
    files:
      pyproject.toml: |
        [build-system]
        requires = ["scikit-build-core", "numpy"]
        build-backend = "scikit_build_core.build"

        [project]
        name = "wren"
        version = "1.0"
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.15...3.27)
        project(wren C)
        find_path(I arrayobject.h PATH_SUFFIXES numpy/_core/include/numpy REQUIRED)
        add_executable(wren main.c)
      main.c: |
        int main(void) { return 0; }
    command: ~/venv/bin/pip wheel .
    expect: pass
  header-in-given-paths:
    files:
      pyproject.toml: |
        [build-system]
        requires = ["scikit-build-core", "pybind11"]
        build-backend = "scikit_build_core.build"

        [project]
        name = "wren"
        version = "1.0"
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.15...3.27)
        project(wren C)
        find_path(I pybind11/pybind11.h PATHS ${CMAKE_PREFIX_PATH} PATH_SUFFIXES pybind11/include NO_DEFAULT_PATH REQUIRED)
        add_executable(wren main.c)
      main.c: |
        int main(void) { return 0; }
    command: ~/venv/bin/pip wheel .
    expect: pass
  program-in-given-paths:
    files:
      pyproject.toml: |
        [build-system]
        requires = ["scikit-build-core", "cython"]
        build-backend = "scikit_build_core.build"

        [project]
        name = "wren"
        version = "1.0"
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.15...3.27)
        project(wren C)
        find_package(Python REQUIRED COMPONENTS Interpreter)
        find_program(CY cython PATHS ENV PATH NO_DEFAULT_PATH REQUIRED)
        add_executable(wren main.c)
      main.c: |
        int main(void) { return 0; }
    command: ~/venv/bin/pip wheel .
    expect: pass
  include-folder:
    files:
      pyproject.toml: |
        [build-system]
        requires = ["scikit-build-core", "pybind11"]
        build-backend = "scikit_build_core.build"

        [project]
        name = "wren"
        version = "1.0"
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(wren CXX)
        find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
        Python_add_library(w MODULE w.cpp)
        foreach(P ${CMAKE_PREFIX_PATH})
          target_include_directories(w PRIVATE ${P}/pybind11/include)
        endforeach()
      w.cpp: |
        #include <pybind11/pytypes.h>
    command: ~/venv/bin/pip wheel .
    expect: pass
