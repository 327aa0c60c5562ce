about: Make ignores the failure of a command that starts with a dash.
files:
  main.cpp: |
    int main() {}
cases:
  step-dash:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        add_custom_target(gen ALL COMMAND -absent-formatter x)
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        add_custom_target(gen ALL COMMAND absent-formatter x)
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: absent-formatter
    names: absent-formatter
