about: pip takes any unambiguous start of a long option.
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
    project(wren C)
    if(NOT OK)
      message(FATAL_ERROR "set OK")
    endif()
    add_executable(wren main.c)
  main.c: |
    int main(void) { return 0; }
setup: python3 -m venv ~/venv
cases:
  config:
    command: ~/venv/bin/pip wheel . --config cmake.define.OK=ON
    expect: pass
