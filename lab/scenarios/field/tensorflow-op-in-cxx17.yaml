about: A custom op is compiled as C++17 against a TensorFlow built as C++14. Abseil then makes its string_view the standard
  one in the op only, and the op imports a symbol the framework lacks. https://github.com/tensorflow/tensorflow/issues/34938
needs:
- tf-2.8
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(row_sum_op CXX)
    set(CMAKE_CXX_STANDARD 17)
    set(TF_DIR "" CACHE PATH "Folder of the tensorflow package")
    add_library(row_sum SHARED row_sum.cc)
    target_include_directories(row_sum SYSTEM PRIVATE ${TF_DIR}/include)
    target_compile_definitions(row_sum PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
    target_link_libraries(row_sum PRIVATE ${TF_DIR}/libtensorflow_framework.so.2)
  row_sum.cc: |
    #include "tensorflow/core/platform/path.h"
    extern "C" int row_sum_self_test() { return !tensorflow::io::IsAbsolutePath("/models"); }
  load.py: |
    import ctypes
    assert ctypes.CDLL("build/librow_sum.so").row_sum_self_test() == 0
cases:
  cxx17:
    command: cmake -S . -B build -DTF_DIR=$LAB/tf-2.8/lib/python3.10/site-packages/tensorflow
    then: cmake --build build && $LAB/tf-2.8/bin/python load.py
    expect: block
    symptom: 'undefined symbol: _ZN10tensorflow.*basic_string_view'
    names: (?i)string_view|C\+\+ ?1[47]|CXX_STANDARD
  cxx14:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.12)
        project(row_sum_op CXX)
        set(CMAKE_CXX_STANDARD 14)
        set(TF_DIR "" CACHE PATH "Folder of the tensorflow package")
        add_library(row_sum SHARED row_sum.cc)
        target_include_directories(row_sum SYSTEM PRIVATE ${TF_DIR}/include)
        target_compile_definitions(row_sum PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        target_link_libraries(row_sum PRIVATE ${TF_DIR}/libtensorflow_framework.so.2)
    command: cmake -S . -B build -DTF_DIR=$LAB/tf-2.8/lib/python3.10/site-packages/tensorflow
    then: cmake --build build && $LAB/tf-2.8/bin/python load.py
    expect: pass
  cxx17-only-for-a-separate-tool:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.12)
        project(row_sum_op CXX)
        set(CMAKE_CXX_STANDARD 17)
        set(TF_DIR "" CACHE PATH "Folder of the tensorflow package")
        add_library(row_sum SHARED row_sum.cc)
        target_include_directories(row_sum SYSTEM PRIVATE ${TF_DIR}/include)
        target_compile_definitions(row_sum PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        target_link_libraries(row_sum PRIVATE ${TF_DIR}/libtensorflow_framework.so.2)
        set_target_properties(row_sum PROPERTIES CXX_STANDARD 14)
        add_executable(make_data make_data.cc)
      make_data.cc: |
        #include <string_view>
        int main() { return std::string_view("").size(); }
    command: cmake -S . -B build -DTF_DIR=$LAB/tf-2.8/lib/python3.10/site-packages/tensorflow
    then: cmake --build build && $LAB/tf-2.8/bin/python load.py
    expect: pass
