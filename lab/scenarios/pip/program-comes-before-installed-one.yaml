about: The program that a build requirement brings comes first on PATH, so the version of the installed one does not matter.
needs:
- debian
files:
  pyproject.toml: |
    [build-system]
    requires = ["scikit-build-core", "ninja>=1.12"]
    build-backend = "scikit_build_core.build"

    [project]
    name = "wren"
    version = "1.0"
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15...3.27)
    project(wren C)
    find_program(NINJA ninja REQUIRED)
    execute_process(COMMAND ${NINJA} --version OUTPUT_VARIABLE V OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(V VERSION_LESS 1.12)
      message(FATAL_ERROR "ninja 1.12 is needed")
    endif()
    add_executable(wren main.c)
  main.c: |
    int main(void) { return 0; }
setup: python3 -m venv ~/venv
cases:
  ninja:
    command: ~/venv/bin/pip wheel .
    expect: pass
