about: A find module asks TensorFlow for its ABI flag and puts it on an imported target. The ops take it, and the object library
  of helpers that they call does not. With an old-ABI TensorFlow the module fails to load.
needs:
- tf-2.8
- tf-2.20
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(collective CXX)
    set(CMAKE_CXX_STANDARD 17)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    set(PY_EXE python3 CACHE STRING "Interpreter that has TensorFlow")
    find_package(Tensorflow 2.4 REQUIRED)
    add_library(common OBJECT common/timeline.cc)
    target_include_directories(common PUBLIC common)
    add_library(collective_tf MODULE tensorflow/ops.cc)
    target_link_libraries(collective_tf PRIVATE common Tensorflow::framework)
  cmake/FindTensorflow.cmake: |
    execute_process(
      COMMAND ${PY_EXE} -c "import tensorflow as tf; print(tf.__version__); print(tf.sysconfig.get_include()); print(tf.sysconfig.get_lib()); print(tf.sysconfig.CXX11_ABI_FLAG)"
      OUTPUT_VARIABLE _out OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    string(REPLACE "\n" ";" _out "${_out}")
    list(LENGTH _out _count)
    if(_count EQUAL 4)
      list(GET _out 0 Tensorflow_VERSION)
      list(GET _out 1 Tensorflow_INCLUDE_DIR)
      list(GET _out 2 _libdir)
      list(GET _out 3 Tensorflow_ABI)
      find_library(Tensorflow_LIBRARY libtensorflow_framework.so.2 PATHS ${_libdir} NO_DEFAULT_PATH)
    endif()
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Tensorflow REQUIRED_VARS Tensorflow_LIBRARY VERSION_VAR Tensorflow_VERSION)
    add_library(Tensorflow::framework SHARED IMPORTED)
    set_target_properties(Tensorflow::framework PROPERTIES
      IMPORTED_LOCATION ${Tensorflow_LIBRARY}
      INTERFACE_INCLUDE_DIRECTORIES ${Tensorflow_INCLUDE_DIR}
      INTERFACE_COMPILE_DEFINITIONS _GLIBCXX_USE_CXX11_ABI=${Tensorflow_ABI})
  common/timeline.h: |
    #include <string>
    int Mark(const std::string& name);
  common/timeline.cc: |
    #include "timeline.h"
    int Mark(const std::string& name) { return name.empty(); }
  tensorflow/ops.cc: |
    #include "timeline.h"
    #include "tensorflow/core/platform/types.h"
    extern "C" int collective_init() { return Mark(tensorflow::string("allreduce")); }
cases:
  old-abi-tensorflow:
    command: cmake -S . -B build -DPY_EXE=$LAB/tf-2.8/bin/python
    then: cmake --build build && python3 -c 'import ctypes; ctypes.CDLL("build/libcollective_tf.so")'
    expect: block
    symptom: 'undefined symbol: _Z4MarkRKSs'
    names: CXX11_ABI|string ABI
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(collective CXX)
        set(CMAKE_CXX_STANDARD 17)
        set(CMAKE_POSITION_INDEPENDENT_CODE ON)
        list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
        set(PY_EXE python3 CACHE STRING "Interpreter that has TensorFlow")
        find_package(Tensorflow 2.4 REQUIRED)
        add_library(common OBJECT common/timeline.cc)
        target_include_directories(common PUBLIC common)
        target_compile_definitions(common PUBLIC $<TARGET_PROPERTY:Tensorflow::framework,INTERFACE_COMPILE_DEFINITIONS>)
        add_library(collective_tf MODULE tensorflow/ops.cc)
        target_link_libraries(collective_tf PRIVATE common Tensorflow::framework)
    command: cmake -S . -B build -DPY_EXE=$LAB/tf-2.8/bin/python
    then: cmake --build build && python3 -c 'import ctypes; ctypes.CDLL("build/libcollective_tf.so")'
    expect: pass
  new-abi-tensorflow:
    command: cmake -S . -B build -DPY_EXE=$LAB/tf-2.20/bin/python
    then: cmake --build build && python3 -c 'import ctypes; ctypes.CDLL("build/libcollective_tf.so")'
    expect: pass
