about: pip fetches a newer CMake, whose find modules define imported targets that the installed modules lack.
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
  main.c: |
    int main(void) { return 0; }
setup: python3 -m venv ~/venv
cases:
  backtrace:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.30)
        project(wren C)
        find_package(Backtrace REQUIRED)
        add_executable(wren main.c)
        target_link_libraries(wren PRIVATE Backtrace::Backtrace)
    command: ~/venv/bin/pip wheel .
    expect: pass
  intl:
    files:
      CMakeLists.txt: |-
        cmake_minimum_required(VERSION 3.20)
        project(wren C)
        include(CMakePackageConfigHelpers)
        include(CheckTypeSize)
        find_package(OpenGL)
        find_package(Intl REQUIRED)
        find_package(Iconv REQUIRED)
        add_executable(wren main.c)
        target_link_libraries(wren Intl::Intl)
    command: ~/venv/bin/pip wheel .
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    expect: pass
