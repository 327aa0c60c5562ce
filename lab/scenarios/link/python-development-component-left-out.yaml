about: find_package(Python3) has no component Development, so Python3_INCLUDE_DIRS is empty.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    find_package(Python3 REQUIRED)
    add_executable(app py.c)
    target_include_directories(app PRIVATE ${Python3_INCLUDE_DIRS})
    target_link_libraries(app ${Python3_LIBRARIES})
  py.c: |
    #include <Python.h>
    #include <stdio.h>

    int main(int argc, char **argv) {
      Py_Initialize();
      PyRun_SimpleString("print(1)");
      if (Py_FinalizeEx() < 0) return 120;
      return 0;
    }
cases:
  broken:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'Python.h: No such file'
    names: python
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        find_package(Python3 REQUIRED COMPONENTS Interpreter Development)
        add_executable(app py.c)
        target_include_directories(app PRIVATE ${Python3_INCLUDE_DIRS})
        target_link_libraries(app ${Python3_LIBRARIES})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
