about: An operator's build helper always adds the old string ABI define, and the TensorFlow that it links uses the new ABI.
  The module links and cannot be loaded. https://github.com/sjperkins/tfopgen/issues/3
needs:
- tf-2.8
- tf-2.20
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(shift_op CXX)
    set(CMAKE_CXX_STANDARD 17)
    include(cmake/Revision.cmake)
    include(cmake/TfOp.cmake)
    add_subdirectory(ops)
    add_executable(load load.cc)
    target_link_libraries(load ${CMAKE_DL_LIBS})
  cmake/TfOp.cmake: |
    set(TF_DIR $ENV{TF_DIR} CACHE PATH "TensorFlow's package folder")
    find_library(TF_FRAMEWORK NAMES libtensorflow_framework.so.2 PATHS ${TF_DIR} NO_DEFAULT_PATH)
    function(add_tf_op name)
      add_library(${name} MODULE ${ARGN})
      target_include_directories(${name} SYSTEM PRIVATE ${TF_DIR}/include)
      target_compile_definitions(${name} PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
      target_link_libraries(${name} PRIVATE ${TF_FRAMEWORK})
    endfunction()
  ops/CMakeLists.txt: |+
    add_tf_op(shift shift.cc)

  ops/shift.cc: |
    #include "tensorflow/core/platform/demangle.h"
    extern "C" int shift_name_length() { return tensorflow::port::Demangle("i").size(); }
  load.cc: |
    #include <dlfcn.h>
    #include <stdio.h>
    int main(int, char** v) { if (dlopen(v[1], RTLD_NOW)) return 0; puts(dlerror()); return 1; }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
cases:
  new-abi-tensorflow:
    env:
      TF_DIR: $LAB/tf-2.20/lib/python3.11/site-packages/tensorflow
    command: cmake -S . -B build
    then: cmake --build build && build/load build/ops/libshift.so
    expect: block
    symptom: 'undefined symbol: _ZN.*Demangle'
    names: CXX11_ABI|ABI
  define-matches:
    files:
      cmake/TfOp.cmake: |
        set(TF_DIR $ENV{TF_DIR} CACHE PATH "TensorFlow's package folder")
        find_library(TF_FRAMEWORK NAMES libtensorflow_framework.so.2 PATHS ${TF_DIR} NO_DEFAULT_PATH)
        function(add_tf_op name)
          add_library(${name} MODULE ${ARGN})
          target_include_directories(${name} SYSTEM PRIVATE ${TF_DIR}/include)
          target_compile_definitions(${name} PRIVATE _GLIBCXX_USE_CXX11_ABI=1)
          target_link_libraries(${name} PRIVATE ${TF_FRAMEWORK})
        endfunction()
    env:
      TF_DIR: $LAB/tf-2.20/lib/python3.11/site-packages/tensorflow
    command: cmake -S . -B build
    then: cmake --build build && build/load build/ops/libshift.so
    expect: pass
  old-abi-tensorflow:
    env:
      TF_DIR: $LAB/tf-2.8/lib/python3.10/site-packages/tensorflow
    command: cmake -S . -B build
    then: cmake --build build && build/load build/ops/libshift.so
    expect: pass
  later-option-overrides:
    files:
      ops/CMakeLists.txt: |
        add_tf_op(shift shift.cc)
        target_compile_options(shift PRIVATE -U_GLIBCXX_USE_CXX11_ABI -D_GLIBCXX_USE_CXX11_ABI=1)
    env:
      TF_DIR: $LAB/tf-2.20/lib/python3.11/site-packages/tensorflow
    command: cmake -S . -B build
    then: cmake --build build && build/load build/ops/libshift.so
    expect: pass
