about: A custom op links with -ltensorflow_framework, but the installed wheel holds only the versioned file name, which -l
  does not match. https://github.com/yuxng/DA-RNN/issues/16
needs:
- tf-2.20
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(backproject_op CXX)
    set(PYTHON python3 CACHE STRING "Interpreter that has TensorFlow")
    execute_process(COMMAND ${PYTHON} -c "import importlib.util as u; print(u.find_spec('tensorflow').submodule_search_locations[0])"
                    OUTPUT_VARIABLE TF_LIB OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(TF_EXTRA_LIB_DIR "" CACHE PATH "Another folder to search when linking")
    link_directories(${TF_LIB} ${TF_EXTRA_LIB_DIR})
    add_library(backproject SHARED backprojecting_layer/op.cc)
    target_link_libraries(backproject -ltensorflow_framework)
  backprojecting_layer/op.cc: |
    extern "C" const char* TF_Version();
    extern "C" const char* backproject_runtime() { return TF_Version(); }
cases:
  unversioned-name:
    command: cmake -S . -B build -DPYTHON=$LAB/tf-2.20/bin/python
    then: cmake --build build
    expect: block
    symptom: cannot find -ltensorflow_framework
    names: tensorflow_framework
  exact-file-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.12)
        project(backproject_op CXX)
        set(PYTHON python3 CACHE STRING "Interpreter that has TensorFlow")
        execute_process(COMMAND ${PYTHON} -c "import importlib.util as u; print(u.find_spec('tensorflow').submodule_search_locations[0])"
                        OUTPUT_VARIABLE TF_LIB OUTPUT_STRIP_TRAILING_WHITESPACE)
        set(TF_EXTRA_LIB_DIR "" CACHE PATH "Another folder to search when linking")
        link_directories(${TF_LIB} ${TF_EXTRA_LIB_DIR})
        add_library(backproject SHARED backprojecting_layer/op.cc)
        target_link_libraries(backproject -l:libtensorflow_framework.so.2)
    command: cmake -S . -B build -DPYTHON=$LAB/tf-2.20/bin/python
    then: cmake --build build
    expect: pass
  symlink-in-another-folder:
    setup: |
      mkdir -p ~/tflink
      ln -s "$LAB"/tf-2.20/lib/python3.11/site-packages/tensorflow/libtensorflow_framework.so.2 ~/tflink/libtensorflow_framework.so
    command: cmake -S . -B build -DPYTHON=$LAB/tf-2.20/bin/python -DTF_EXTRA_LIB_DIR=$HOME/tflink
    then: cmake --build build
    expect: pass
