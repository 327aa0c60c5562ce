about: The plugin takes TensorFlow's compile flags but keeps the project-wide C++14, while newer TensorFlow is built as C++17. The report saw a missing string_view symbol at load; with 2.20 the headers already fail. https://github.com/horovod/horovod/pull/3558
needs:
- debian
- tf-2.8
- tf-2.20
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(ring CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake/Modules)
    set(CMAKE_CXX_STANDARD 14)
    set(CMAKE_CXX_STANDARD_REQUIRED ON)
    add_subdirectory(tensorflow)
  cmake/Modules/FindTensorflow.cmake: |
    execute_process(COMMAND ${Python_EXECUTABLE} -c
      "import tensorflow as tf; s = tf.sysconfig; print(tf.__version__); print(' '.join(s.get_link_flags())); print(' '.join(s.get_compile_flags()))"
      OUTPUT_VARIABLE _answer OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    string(REPLACE "\n" ";" _answer "${_answer}")
    list(LENGTH _answer _lines)
    if(_lines EQUAL 3)
      list(GET _answer 0 Tensorflow_VERSION)
      list(GET _answer 1 Tensorflow_LIBRARIES)
      list(GET _answer 2 Tensorflow_COMPILE_FLAGS)
    endif()
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Tensorflow REQUIRED_VARS Tensorflow_LIBRARIES VERSION_VAR Tensorflow_VERSION)
  tensorflow/CMakeLists.txt: |
    find_package(Tensorflow 1.15 REQUIRED)
    string(APPEND CMAKE_CXX_FLAGS " -w ${Tensorflow_COMPILE_FLAGS}")
    add_library(ring_ops SHARED ops.cc)
    target_link_libraries(ring_ops ${Tensorflow_LIBRARIES})
  tensorflow/ops.cc: |
    #include "tensorflow/core/framework/op.h"
    REGISTER_OP("RingSize").Output("size: int32");
cases:
  tf-2.20:
    command: cmake -S . -B build -DPython_EXECUTABLE=$LAB/tf-2.20/bin/python
    then: cmake --build build -j1 && $LAB/tf-2.20/bin/python -c "import tensorflow as tf; tf.load_op_library('build/tensorflow/libring_ops.so')"
    expect: block
    symptom: 'error: .*(in namespace .std.|C\+\+17|not a member of .std)'
    names: C\+\+ ?1[47]|CXX_STANDARD|gnu\+\+14
  fixed:
    files:
      tensorflow/CMakeLists.txt: |
        find_package(Tensorflow 1.15 REQUIRED)
        if(Tensorflow_VERSION VERSION_GREATER_EQUAL 2.10)
          set(CMAKE_CXX_STANDARD 17)
        endif()
        string(APPEND CMAKE_CXX_FLAGS " -w ${Tensorflow_COMPILE_FLAGS}")
        add_library(ring_ops SHARED ops.cc)
        target_link_libraries(ring_ops ${Tensorflow_LIBRARIES})
    command: cmake -S . -B build -DPython_EXECUTABLE=$LAB/tf-2.20/bin/python
    then: cmake --build build -j1 && $LAB/tf-2.20/bin/python -c "import tensorflow as tf; tf.load_op_library('build/tensorflow/libring_ops.so')"
    expect: pass
  tf-2.8:
    command: cmake -S . -B build -DPython_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: cmake --build build -j1 && $LAB/tf-2.8/bin/python -c "import tensorflow as tf; tf.load_op_library('build/tensorflow/libring_ops.so')"
    expect: pass
