about: A set of TensorFlow ops looks for the framework library with find_library, and the wheel has only the name with a version
  suffix. https://github.com/lmb-freiburg/lmbspecialops/issues/21
needs:
- tf-2.8
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(flowops CXX)
    include(cmake/tf_flags.cmake)
    add_library(flowops SHARED src/version_op.cc)
    target_include_directories(flowops PRIVATE ${TF_ROOT}/include)
    target_link_libraries(flowops ${TF_FRAMEWORK_LIB})
  cmake/tf_flags.cmake: |
    find_package(PythonInterp REQUIRED)
    execute_process(COMMAND ${PYTHON_EXECUTABLE} -c
      "import importlib.util as u; print(u.find_spec('tensorflow').submodule_search_locations[0], end='')"
      OUTPUT_VARIABLE TF_ROOT)
    find_library(TF_FRAMEWORK_LIB tensorflow_framework PATHS "${TF_ROOT}" NO_DEFAULT_PATH)
  src/version_op.cc: |
    #include "tensorflow/core/public/version.h"
    extern "C" int flowops_graph_version() { return TF_GRAPH_DEF_VERSION; }
cases:
  plain-name:
    command: cmake -S . -B build -DPYTHON_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: cmake --build build
    expect: block
    symptom: set to NOTFOUND
    names: (?i)TF_FRAMEWORK_LIB|tensorflow_framework
  versioned-name-too:
    files:
      cmake/tf_flags.cmake: |
        find_package(PythonInterp REQUIRED)
        execute_process(COMMAND ${PYTHON_EXECUTABLE} -c
          "import importlib.util as u; print(u.find_spec('tensorflow').submodule_search_locations[0], end='')"
          OUTPUT_VARIABLE TF_ROOT)
        find_library(TF_FRAMEWORK_LIB NAMES tensorflow_framework libtensorflow_framework.so.2 PATHS "${TF_ROOT}" NO_DEFAULT_PATH)
    command: cmake -S . -B build -DPYTHON_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: cmake --build build
    expect: pass
  library-given-by-hand:
    command: cmake -S . -B build -DPYTHON_EXECUTABLE=$LAB/tf-2.8/bin/python -DTF_FRAMEWORK_LIB=$LAB/tf-2.8/lib/python3.10/site-packages/tensorflow/libtensorflow_framework.so.2
    then: cmake --build build
    expect: pass
