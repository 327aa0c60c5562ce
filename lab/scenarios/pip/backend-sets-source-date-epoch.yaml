about: For a reproducible wheel the backend exports SOURCE_DATE_EPOCH.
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
    [tool.scikit-build]
    wheel.reproducible=true
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15...3.27)
    project(wren C)
    if(NOT DEFINED ENV{SOURCE_DATE_EPOCH})
      message(FATAL_ERROR "no time of the build")
    endif()
    add_executable(wren main.c)
  main.c: |
    int main(void) { return 0; }
setup: python3 -m venv ~/venv
cases:
  reproducible:
    command: ~/venv/bin/pip wheel .
    expect: pass
