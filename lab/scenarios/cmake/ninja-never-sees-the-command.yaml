about: Ninja would refuse a custom command, but CMake leaves it out of the build file.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C CXX)
    add_executable(app main.cpp)
    add_custom_command(OUTPUT doc COMMAND touch doc)
    add_custom_target(doc DEPENDS doc)
cases:
  dependency-means-the-target:
    files:
      main.cpp: |
        int main() { return 0; }
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
    may_warn: true
  event-of-an-idle-custom-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(app main.cpp)
        add_library(o OBJECT main.cpp)
        add_custom_target(t)
        add_custom_command(TARGET t POST_BUILD COMMAND echo $(nproc))
      main.cpp: |
        int main() { return 0; }
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
    may_warn: true
