about: An older Python is found for a target that is not built. The build runs only the new one.
needs:
- python-3.13
cases:
  lint-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app main.c)
        find_package(Python3 3.13 REQUIRED)
        add_custom_target(gen ALL COMMAND ${Python3_EXECUTABLE} -c "from copy import replace" VERBATIM)
        find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
        add_custom_target(lint COMMAND ${SYSTEM_PYTHON} -m flake8)
      preflight.yaml: |
        requires:
          - {tool: python, version: ">=3.13"}
      main.c: |
        int main() { return 0; }
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/python-3.13/bin/python3
    then: cmake --build build
    expect: pass
