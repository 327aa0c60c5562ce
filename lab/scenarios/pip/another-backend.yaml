about: >
  setup.py passes CMake a definition that the project insists on. Read without it the configure would stop, so a
  build that is only guessed must not block.
needs: [debian]
files:
  pyproject.toml: |
    [build-system]
    requires = ["setuptools"]
    build-backend = "setuptools.build_meta"
  setup.py: |
    import os, subprocess
    from setuptools import setup
    given = ["-DFROM_SETUP=ON", *os.environ.get("CMAKE_ARGS", "").split()]
    subprocess.check_call(["cmake", "-S", ".", "-B", "out", *given])
    setup(name="godwit", version="1.0", py_modules=[])
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(godwit C)
    if(NOT FROM_SETUP)
      message(FATAL_ERROR "Build this with pip")
    endif()
setup: python3 -m venv ~/venv
cases:
  healthy:
    env: {PATH: &venv "$HOME/venv/bin:$PATH"}
    command: pip install .
    expect: pass
    may_warn: true
  bad-flag-in-cmake-args:
    env: {PATH: *venv, CMAKE_ARGS: -DCMAKE_C_FLAGS=-march=no-such-cpu}
    command: pip install .
    expect: warn
    symptom: bad value .*no-such-cpu
    names: no-such-cpu
