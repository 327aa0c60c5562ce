about: Code generation at configure time runs PYTHON_EXECUTABLE, which is only set as a side effect of two optional features.
  With both off the variable is empty and the generator cannot start. https://github.com/pytorch/pytorch/issues/17525
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(minitorch CXX)
    option(BUILD_PYTHON "Python bindings" ON)
    option(USE_NNPACK "NNPACK kernels" ON)
    include(cmake/Dependencies.cmake)
    add_subdirectory(core)
  cmake/Dependencies.cmake: |
    if(USE_NNPACK)
      # Its assembly kernels are written in Python.
      find_package(PythonInterp REQUIRED)
      add_definitions(-DUSE_NNPACK)
    endif()
    if(BUILD_PYTHON)
      find_package(PythonInterp 3 REQUIRED)
    endif()
  cmake/Codegen.cmake: |
    set(GEN_COMMAND "${PYTHON_EXECUTABLE}" ${CMAKE_CURRENT_LIST_DIR}/../tools/gen.py ${CMAKE_BINARY_DIR}/ops.cpp)
    execute_process(COMMAND ${GEN_COMMAND} RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
      message(FATAL_ERROR "The operator generator did not run")
    endif()
    set(generated_cpp ${CMAKE_BINARY_DIR}/ops.cpp)
  core/CMakeLists.txt: |
    include(../cmake/Codegen.cmake)
    add_library(core tensor.cpp ${generated_cpp})
  core/tensor.cpp: |
    int rank() { return 2; }
  tools/gen.py: |
    import sys
    with open(sys.argv[1], "w") as out:
        out.write("int op_count() { return 3; }\n")
cases:
  both-features-off:
    command: cmake -S . -B build -DBUILD_PYTHON=OFF -DUSE_NNPACK=OFF
    then: cmake --build build
    expect: block
    symptom: operator generator did not run
    names: PYTHON_EXECUTABLE|[Pp]ython ?[Ii]nterp|gen\.py|operator generator
  interpreter-given:
    command: cmake -S . -B build -DBUILD_PYTHON=OFF -DUSE_NNPACK=OFF -DPYTHON_EXECUTABLE=/usr/bin/python3
    then: cmake --build build
    expect: pass
  one-feature-off:
    command: cmake -S . -B build -DBUILD_PYTHON=OFF
    then: cmake --build build
    expect: pass
