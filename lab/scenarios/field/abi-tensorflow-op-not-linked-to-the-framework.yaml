about: >
  An op library takes TensorFlow's headers and string ABI but does not link libtensorflow_framework.
  It builds, and loading it fails since Python does not make the framework's symbols global.
  https://github.com/tensorflow/tensorflow/issues/13607
needs: [tf-2.8]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(align_ops CXX)
    set(CMAKE_CXX_STANDARD 14)
    include(cmake/TensorFlow.cmake)
    add_subdirectory(ops)
  cmake/TensorFlow.cmake: |
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    set(TF_DIR "${Python3_SITELIB}/tensorflow" CACHE PATH "The tensorflow package")
    function(add_op_library name)
      add_library(${name} MODULE ${ARGN})
      set_target_properties(${name} PROPERTIES PREFIX "")
      target_include_directories(${name} SYSTEM PRIVATE ${TF_DIR}/include)
      target_compile_definitions(${name} PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
    endfunction()
  ops/CMakeLists.txt: |
    add_op_library(align_op align_op.cc)
  ops/align_op.cc: |
    #include "tensorflow/core/framework/op.h"
    REGISTER_OP("AlignmentBytes").Output("bytes: int64");
  try_op.py: |
    import tensorflow as tf
    print(tf.load_op_library("build/ops/align_op.so").alignment_bytes)
cases:
  headers-only:
    command: &cmd cmake -S . -B build -DPython3_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: &run cmake --build build && $LAB/tf-2.8/bin/python try_op.py
    expect: warn
    symptom: "undefined symbol: _Z\\w*tensorflow"
    names: (?i)tensorflow_framework|get_link_flags|link.*tensorflow
  framework-linked:
    files:
      ops/CMakeLists.txt: |
        add_op_library(align_op align_op.cc)
        target_link_libraries(align_op PRIVATE ${TF_DIR}/libtensorflow_framework.so.2)
    command: *cmd
    then: *run
    expect: pass
  framework-in-the-linker-flags:
    env:
      LDFLAGS: -Wl,--no-as-needed -L$LAB/tf-2.8/lib/python3.10/site-packages/tensorflow -l:libtensorflow_framework.so.2
    command: *cmd
    then: *run
    expect: pass
