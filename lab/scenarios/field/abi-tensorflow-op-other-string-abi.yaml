about: The tutorial op is compiled with the default string ABI, which is not the one of the installed TensorFlow; it builds
  and then does not load. (The report used Bazel.) https://github.com/tensorflow/tensorflow/issues/10714
needs:
- tf-2.8
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(user_ops LANGUAGES CXX)
    set(CMAKE_CXX_STANDARD 14)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    execute_process(COMMAND ${Python3_EXECUTABLE} -c "import importlib.util as u; print(u.find_spec('tensorflow').submodule_search_locations[0])"
      OUTPUT_VARIABLE TF_DIR OUTPUT_STRIP_TRAILING_WHITESPACE)
    function(tf_custom_op_library name)
      add_library(${name} MODULE ${ARGN})
      set_target_properties(${name} PROPERTIES PREFIX "")
      target_include_directories(${name} SYSTEM PRIVATE ${TF_DIR}/include)
      target_link_libraries(${name} PRIVATE ${TF_DIR}/libtensorflow_framework.so.2)
    endfunction()
    tf_custom_op_library(zero_out zero_out.cc)
  zero_out.cc: |
    #include "tensorflow/core/framework/op.h"
    REGISTER_OP("ZeroOut").Input("to_zero: int32").Output("zeroed: int32");
cases:
  default-abi:
    env:
      PATH: $LAB/tf-2.8/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && python -c "import tensorflow as tf; tf.load_op_library('build/zero_out.so')"
    expect: block
    symptom: 'undefined symbol: _ZN10tensorflow.*cxx11'
    names: CXX11_ABI|string ABI|cxx11|(old|new|dual) ABI
  fixed:
    env:
      PATH: $LAB/tf-2.8/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(user_ops LANGUAGES CXX)
        set(CMAKE_CXX_STANDARD 14)
        find_package(Python3 REQUIRED COMPONENTS Interpreter)
        execute_process(COMMAND ${Python3_EXECUTABLE} -c "import importlib.util as u; print(u.find_spec('tensorflow').submodule_search_locations[0])"
          OUTPUT_VARIABLE TF_DIR OUTPUT_STRIP_TRAILING_WHITESPACE)
        function(tf_custom_op_library name)
          add_library(${name} MODULE ${ARGN})
          set_target_properties(${name} PROPERTIES PREFIX "")
          target_include_directories(${name} SYSTEM PRIVATE ${TF_DIR}/include)
          target_link_libraries(${name} PRIVATE ${TF_DIR}/libtensorflow_framework.so.2)
          target_compile_definitions(${name} PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        endfunction()
        tf_custom_op_library(zero_out zero_out.cc)
    command: cmake -S . -B build
    then: cmake --build build && python -c "import tensorflow as tf; tf.load_op_library('build/zero_out.so')"
    expect: pass
  abi-from-environment:
    env:
      PATH: $LAB/tf-2.8/bin:$PATH
      CXXFLAGS: -D_GLIBCXX_USE_CXX11_ABI=0
    command: cmake -S . -B build
    then: cmake --build build && python -c "import tensorflow as tf; tf.load_op_library('build/zero_out.so')"
    expect: pass
