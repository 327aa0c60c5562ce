about: Under CMake before 3.26.1 scikit-build-core puts its own copy of FindPython on the module path, so Development.Module works on
  3.16.
needs:
- cmake-3.16
files:
  pyproject.toml: |
    [build-system]
    requires = ["scikit-build-core"]
    build-backend = "scikit_build_core.build"

    [project]
    name = "wren"
    version = "1.0"
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15...3.27)
    project(wren C)
    find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
    Python_add_library(wren MODULE main.c WITH_SOABI)
    install(TARGETS wren DESTINATION .)
  main.c: |
    int main(void) { return 0; }
setup: python3 -m venv ~/venv
cases:
  cmake-3.16:
    command: ~/venv/bin/pip wheel .
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    expect: pass
