about: A custom op is compiled as C++17 against a wheel built with an older standard. Its string views become another type,
  so the op does not load. https://github.com/tensorflow/tensorflow/issues/23561
needs:
- tf-2.8
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(text_ops CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    execute_process(COMMAND ${Python3_EXECUTABLE} -c "import tensorflow as tf; print(tf.sysconfig.get_lib())"
      OUTPUT_VARIABLE TF_DIR OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    add_library(text_ops MODULE fold.cc)
    target_include_directories(text_ops SYSTEM PRIVATE ${TF_DIR}/include)
    target_compile_definitions(text_ops PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
    target_link_libraries(text_ops PRIVATE ${TF_DIR}/libtensorflow_framework.so.2)
  fold.cc: |
    #include "tensorflow/core/platform/str_util.h"
    extern "C" int folded_size(const char* s) { return tensorflow::str_util::Lowercase(s).size(); }
cases:
  fails:
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: |
      cmake --build build
      $LAB/tf-2.8/bin/python -c "import tensorflow as tf; tf.load_op_library('build/libtext_ops.so')"
    expect: block
    symptom: undefined symbol.*basic_string_view
    names: string_view|CXX_STANDARD|C\+\+ ?1[47]
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(text_ops CXX)
        set(CMAKE_CXX_STANDARD 14)
        find_package(Python3 REQUIRED COMPONENTS Interpreter)
        execute_process(COMMAND ${Python3_EXECUTABLE} -c "import tensorflow as tf; print(tf.sysconfig.get_lib())"
          OUTPUT_VARIABLE TF_DIR OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
        add_library(text_ops MODULE fold.cc)
        target_include_directories(text_ops SYSTEM PRIVATE ${TF_DIR}/include)
        target_compile_definitions(text_ops PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        target_link_libraries(text_ops PRIVATE ${TF_DIR}/libtensorflow_framework.so.2)
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: |
      cmake --build build
      $LAB/tf-2.8/bin/python -c "import tensorflow as tf; tf.load_op_library('build/libtext_ops.so')"
    expect: pass
  near-miss-target-overrides-the-standard:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(text_ops CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(Python3 REQUIRED COMPONENTS Interpreter)
        execute_process(COMMAND ${Python3_EXECUTABLE} -c "import tensorflow as tf; print(tf.sysconfig.get_lib())"
          OUTPUT_VARIABLE TF_DIR OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
        add_library(text_ops MODULE fold.cc)
        target_include_directories(text_ops SYSTEM PRIVATE ${TF_DIR}/include)
        target_compile_definitions(text_ops PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        target_link_libraries(text_ops PRIVATE ${TF_DIR}/libtensorflow_framework.so.2)
        set_target_properties(text_ops PROPERTIES CXX_STANDARD 14)
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: |
      cmake --build build
      $LAB/tf-2.8/bin/python -c "import tensorflow as tf; tf.load_op_library('build/libtext_ops.so')"
    expect: pass
