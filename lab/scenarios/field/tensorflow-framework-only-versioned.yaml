about: A custom op links -ltensorflow_framework, but the TensorFlow 2 wheel ships only libtensorflow_framework.so.2 with no
  unversioned name. https://github.com/tensorflow/tensorflow/issues/32910
needs:
- tf-2.20
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(crf_op CXX)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    execute_process(COMMAND ${Python3_EXECUTABLE} -c "import tensorflow as tf; print(tf.sysconfig.get_lib())"
      OUTPUT_VARIABLE TF_LIB OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    link_directories(${TF_LIB})
    add_library(crf_op SHARED crf_op.cc)
    target_link_libraries(crf_op tensorflow_framework)
  crf_op.cc: |
    #include <string>
    namespace tensorflow {
    enum DataType : int { DT_FLOAT = 1 };
    std::string DataTypeString(DataType);
    }
    std::string crf_dtype() { return tensorflow::DataTypeString(tensorflow::DT_FLOAT); }
cases:
  unversioned-name:
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/tf-2.20/bin/python
    then: cmake --build build
    expect: block
    symptom: cannot find -ltensorflow_framework
    names: tensorflow_framework
  exact-file-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(crf_op CXX)
        find_package(Python3 REQUIRED COMPONENTS Interpreter)
        execute_process(COMMAND ${Python3_EXECUTABLE} -c "import tensorflow as tf; print(tf.sysconfig.get_lib())"
          OUTPUT_VARIABLE TF_LIB OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
        link_directories(${TF_LIB})
        add_library(crf_op SHARED crf_op.cc)
        target_link_libraries(crf_op -l:libtensorflow_framework.so.2)
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/tf-2.20/bin/python
    then: cmake --build build
    expect: pass
  symlink-in-another-folder:
    setup: |
      mkdir compat
      ln -s $LAB/tf-2.20/lib/python3.11/site-packages/tensorflow/libtensorflow_framework.so.2 compat/libtensorflow_framework.so
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/tf-2.20/bin/python -DCMAKE_SHARED_LINKER_FLAGS=-L$PROJECT/compat
    then: cmake --build build
    expect: pass
