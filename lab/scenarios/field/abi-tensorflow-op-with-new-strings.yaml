about: A custom op is compiled with the compiler's default std::string ABI against a TensorFlow wheel that has the old one. It links, and fails when loaded. https://github.com/google/sentencepiece/issues/470
needs:
- debian
- tf-2.8
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(tokenops CXX)
    set(CMAKE_CXX_STANDARD 14)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    execute_process(COMMAND ${Python3_EXECUTABLE} -c "import tensorflow as tf; print(tf.sysconfig.get_lib())"
      OUTPUT_VARIABLE TF_DIR OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    add_library(token_ops MODULE token_ops.cc)
    target_include_directories(token_ops SYSTEM PRIVATE ${TF_DIR}/include)
    target_link_libraries(token_ops PRIVATE ${TF_DIR}/libtensorflow_framework.so.2)
  token_ops.cc: |
    #include "tensorflow/core/framework/op.h"
    REGISTER_OP("CountTokens").Input("text: string").Output("count: int32");
cases:
  default-abi:
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: cmake --build build -j1 && $LAB/tf-2.8/bin/python -c "import tensorflow as tf; tf.load_op_library('build/libtoken_ops.so')"
    expect: block
    symptom: 'undefined symbol: _ZN10tensorflow.*cxx11'
    names: CXX11_ABI|cxx11|string ABI
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(tokenops CXX)
        set(CMAKE_CXX_STANDARD 14)
        find_package(Python3 REQUIRED COMPONENTS Interpreter)
        execute_process(COMMAND ${Python3_EXECUTABLE} -c "import tensorflow as tf; print(tf.sysconfig.get_lib())"
          OUTPUT_VARIABLE TF_DIR OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
        add_library(token_ops MODULE token_ops.cc)
        target_include_directories(token_ops SYSTEM PRIVATE ${TF_DIR}/include)
        target_link_libraries(token_ops PRIVATE ${TF_DIR}/libtensorflow_framework.so.2)
        target_compile_definitions(token_ops PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: cmake --build build -j1 && $LAB/tf-2.8/bin/python -c "import tensorflow as tf; tf.load_op_library('build/libtoken_ops.so')"
    expect: pass
  abi-from-environment:
    env:
      CXXFLAGS: -D_GLIBCXX_USE_CXX11_ABI=0
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: cmake --build build -j1 && $LAB/tf-2.8/bin/python -c "import tensorflow as tf; tf.load_op_library('build/libtoken_ops.so')"
    expect: pass
