about: >
  The build asks TensorFlow for its include and library folders but not for its compile flags. This
  TensorFlow has the old string ABI, the op gets the compiler's default, and loading it fails.
  https://github.com/davidstutz/tensorflow-cpp-op-example/issues/1
needs: [tf-2.8]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(dense_op CXX)
    set(PYTHON python CACHE STRING "The interpreter that has TensorFlow")
    include(cmake/Ask.cmake)
    ask_tensorflow(TF_INCLUDE "tf.sysconfig.get_include()")
    get_filename_component(TF_LIB "${TF_INCLUDE}" DIRECTORY)
    set(CMAKE_CXX_FLAGS "-std=c++14 ${CMAKE_CXX_FLAGS}")
    include_directories(SYSTEM ${TF_INCLUDE})
    link_directories(${TF_LIB})
    add_subdirectory(op)
  cmake/Ask.cmake: |
    function(ask_tensorflow out expression)
      execute_process(COMMAND ${PYTHON} -c "import tensorflow as tf; print(${expression})"
        OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
      set(${out} "${answer}" PARENT_SCOPE)
    endfunction()
  op/CMakeLists.txt: |
    add_library(dense SHARED dense.cc)
    target_link_libraries(dense -l:libtensorflow_framework.so.2)
  op/dense.cc: |
    #include "tensorflow/core/framework/op.h"
    REGISTER_OP("TinyDense").Input("x: float").Input("w: float").Output("y: float");
  try_op.py: |
    import tensorflow as tf
    tf.load_op_library("build/op/libdense.so")
cases:
  default-strings:
    env: &env {PATH: "$LAB/tf-2.8/bin:$PATH"}
    command: cmake -S . -B build
    then: &run cmake --build build && python try_op.py
    expect: block
    symptom: "undefined symbol: \\w*cxx11"
    names: (?i)CXX11_ABI|string ABI|dual ABI|old.*ABI|get_compile_flags
  old-strings:
    env: *env
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-D_GLIBCXX_USE_CXX11_ABI=0
    then: *run
    expect: pass
  op-uses-the-c-interface:
    env: *env
    files:
      op/dense.cc: |
        #include "tensorflow/c/ops.h"
        #include "tensorflow/c/tf_status.h"
        static const bool registered = [] {
          TF_OpDefinitionBuilder* op = TF_NewOpDefinitionBuilder("TinyDense");
          TF_OpDefinitionBuilderAddInput(op, "x: float");
          TF_OpDefinitionBuilderAddOutput(op, "y: float");
          TF_Status* status = TF_NewStatus();
          TF_RegisterOpDefinition(op, status);
          TF_DeleteStatus(status);
          return true;
        }();
    command: cmake -S . -B build
    then: *run
    expect: pass
