about: The backend makes the wheel's folders before it starts CMake.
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
    if(NOT IS_DIRECTORY "${SKBUILD_PLATLIB_DIR}")
     message(FATAL_ERROR "no wheel folder")
    endif()
    add_executable(wren main.c)
  main.c: |
    int main(void) { return 0; }
setup: python3 -m venv ~/venv
cases:
  platlib:
    command: ~/venv/bin/pip wheel .
    expect: pass
