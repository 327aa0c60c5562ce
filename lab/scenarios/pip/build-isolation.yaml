about: >
  What build-system.requires lists is there when CMake starts, and nothing else is. Without isolation pip
  installs none of it, and the backend fetches no newer CMake.
needs: [debian]
files:
  pyproject.toml: |
    [build-system]
    requires = ["scikit-build-core>=0.10", "pybind11"]
    build-backend = "scikit_build_core.build"

    [project]
    name = "avocet"
    version = "1.0"

    [[tool.scikit-build.overrides]]
    if.env.AVOCET_SONAR = true
    cmake.define.WITH_SONAR = true
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18...3.25)
    project(avocet CXX)
    find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
    find_package(pybind11 CONFIG REQUIRED)
    if(WITH_SONAR)
      find_package(Sonar REQUIRED)
    endif()
    add_executable(avocet main.cpp)
    install(TARGETS avocet DESTINATION ${SKBUILD_SCRIPTS_DIR})
  main.cpp: |
    int main() {}
setup: python3 -m venv ~/venv
cases:
  isolated:
    env: {PATH: &venv "$HOME/venv/bin:$PATH"}
    command: pip install .
    then: avocet
    expect: pass
  package-that-no-requirement-brings:
    env: {PATH: *venv, AVOCET_SONAR: 1}
    command: pip wheel .
    expect: block
    symptom: provided by "Sonar"
    names: Sonar
  not-isolated-and-no-backend:
    env: {PATH: *venv}
    command: pip install --no-build-isolation .
    expect: block
    symptom: scikit_build_core
    names: cannot import scikit_build_core
  not-isolated-and-no-pybind11:
    setup: ~/venv/bin/pip install -q scikit-build-core
    env: {PATH: *venv}
    command: pip install --no-build-isolation .
    expect: block
    symptom: provided by "pybind11"
    names: pybind11
  not-isolated-and-all-installed:
    setup: ~/venv/bin/pip install -q scikit-build-core pybind11
    env: {PATH: *venv}
    command: pip install --no-build-isolation .
    then: avocet
    expect: pass
  not-isolated-and-cmake-too-old:
    setup: ~/venv/bin/pip install -q scikit-build-core pybind11
    env: {PATH: *venv}
    command: pip install --no-build-isolation . "-Ccmake.version=>=3.28"
    expect: block
    symptom: Could not find CMake with version
    names: needs CMake >=3.28
