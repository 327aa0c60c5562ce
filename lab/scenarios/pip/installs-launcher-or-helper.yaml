about: A build requirement is the compiler launcher or the linter, and pip puts it on PATH.
needs:
- debian
files:
  main.c: |
    int main(void) { return 0; }
setup: python3 -m venv ~/venv
cases:
  sccache:
    files:
      pyproject.toml: |
        [build-system]
        requires = ["scikit-build-core", "sccache"]
        build-backend = "scikit_build_core.build"

        [project]
        name = "wren"
        version = "1.0"
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.15...3.27)
        project(wren C)
        add_executable(wren main.c)
    command: ~/venv/bin/pip wheel . -Ccmake.define.CMAKE_C_COMPILER_LAUNCHER=sccache
    expect: pass
  clang-tidy:
    files:
      pyproject.toml: |
        [build-system]
        requires = ["scikit-build-core", "clang-tidy"]
        build-backend = "scikit_build_core.build"

        [project]
        name = "wren"
        version = "1.0"
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.15...3.27)
        project(wren C)
        set(CMAKE_C_CLANG_TIDY clang-tidy -checks=bugprone-*)
        add_executable(wren main.c)
    command: ~/venv/bin/pip wheel .
    expect: pass
