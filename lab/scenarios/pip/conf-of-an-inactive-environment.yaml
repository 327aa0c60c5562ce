about: pip reads the pip.conf of its own environment, whether or not that is activated.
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
    if(NOT WREN_OK)
      message(FATAL_ERROR "set WREN_OK")
    endif()
    add_executable(wren main.c)
  main.c: |
    int main(void) { return 0; }
setup: |-
  python3 -m venv ~/venv
  ~/venv/bin/pip -q config --site set global.config-settings cmake.define.WREN_OK=ON
cases:
  site-config:
    command: ~/venv/bin/pip wheel .
    expect: pass
    may_warn: true
