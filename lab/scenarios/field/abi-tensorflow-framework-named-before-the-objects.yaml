about: The link flags of TensorFlow are put among the compiler flags, so they come before the objects. The linker
  drops the framework library as unneeded and the op fails to load. https://github.com/tensorflow/tensorflow/issues/25513
needs:
- tf-2.8
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(zero_ops CXX)
    set(CMAKE_CXX_STANDARD 14)
    include(cmake/TensorFlow.cmake)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} ${TF_CFLAGS} ${TF_LFLAGS}")
    add_library(zero_out SHARED ops/zero_out.cc)
  cmake/TensorFlow.cmake: |
    set(PYTHON python3 CACHE FILEPATH "Interpreter that has TensorFlow")
    function(ask_tensorflow out call)
      execute_process(COMMAND ${PYTHON} -c "import tensorflow as tf; print(' '.join(tf.sysconfig.${call}()))"
        OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
      set(${out} "${text}" PARENT_SCOPE)
    endfunction()
    ask_tensorflow(TF_CFLAGS get_compile_flags)
    ask_tensorflow(TF_LFLAGS get_link_flags)
  ops/zero_out.cc: |
    #include "tensorflow/core/platform/cpu_info.h"
    static int workers = tensorflow::port::NumSchedulableCPUs();
    extern "C" int zero_out_workers() { return workers; }
  load.py: |
    import tensorflow as tf
    tf.load_op_library("build/libzero_out.so")
cases:
  library-before-the-objects:
    command: cmake -S . -B build -DPYTHON=$LAB/tf-2.8/bin/python
    then: cmake --build build && $LAB/tf-2.8/bin/python load.py
    expect: warn
    symptom: 'undefined symbol: _ZN10tensorflow'
    names: (?i)tensorflow_framework|as-needed|TF_LFLAGS
  library-after-the-objects:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.14)
        project(zero_ops CXX)
        set(CMAKE_CXX_STANDARD 14)
        include(cmake/TensorFlow.cmake)
        set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} ${TF_CFLAGS}")
        add_library(zero_out SHARED ops/zero_out.cc)
        target_link_libraries(zero_out PRIVATE ${TF_LFLAGS})
    command: cmake -S . -B build -DPYTHON=$LAB/tf-2.8/bin/python
    then: cmake --build build && $LAB/tf-2.8/bin/python load.py
    expect: pass
  linker-keeps-every-library:
    env:
      CXXFLAGS: -Wl,--no-as-needed
    command: cmake -S . -B build -DPYTHON=$LAB/tf-2.8/bin/python
    then: cmake --build build && $LAB/tf-2.8/bin/python load.py
    expect: pass
