about: Without isolation the backend adds the folder that holds it to CMAKE_PREFIX_PATH, so a package beside it is found.
needs:
- debian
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
    project(wren C CXX)
    find_package(pybind11 CONFIG REQUIRED)
    add_executable(wren main.c)
  main.c: |
    int main(void) { return 0; }
cases:
  user-site:
    setup: |
      python3 -m venv --system-site-packages ~/venv
      ~/venv/bin/pip install -q --user --ignore-installed scikit-build-core pybind11
    command: ~/venv/bin/pip wheel . --no-build-isolation
    expect: pass
  pythonpath:
    setup: |
      python3 -m venv ~/venv
      ~/venv/bin/pip install -q --target ~/base scikit-build-core pybind11
    command: ~/venv/bin/pip wheel . --no-build-isolation
    env:
      PYTHONPATH: $HOME/base
    expect: pass
  pth-file:
    setup: |
      python3 -m venv ~/venv
      ~/venv/bin/pip install -q --target ~/base scikit-build-core pybind11
      echo ~/base > "$(echo ~/venv/lib/python3*/site-packages)/base.pth"
    command: ~/venv/bin/pip wheel . --no-build-isolation
    expect: pass
